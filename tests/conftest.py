import pytest

from tests.support.postgres import Cluster, programs


@pytest.fixture(scope="session")
def postgres():
    if not (found := programs()):
        pytest.skip("PostgreSQL is not installed: there is no initdb in /usr/lib/postgresql/*/bin or on the PATH")
    with Cluster(found) as cluster:
        yield cluster


@pytest.fixture(params=["sqlite", "postgresql"])
def database_url(request, tmp_path):
    """An empty database of each kind."""
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path / 'house-rules.db'}"
    return request.getfixturevalue("postgres").new_database()
