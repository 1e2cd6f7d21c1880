"""Settings, from the environment or `.env`. `.env.example` explains each."""

from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import (
    AfterValidator,
    AliasChoices,
    BeforeValidator,
    Field,
    HttpUrl,
    NonNegativeInt,
    PositiveInt,
    SecretStr,
    model_validator,
)
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from bot.storage.url import checked_url


def _or_the_images(name: str) -> AliasChoices:
    """The Docker image sets defaults of its own."""
    return AliasChoices(name, f"image_{name}")


Stripped = BeforeValidator(str.strip)


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_file=".env",
        env_file_encoding="utf-8-sig",
        env_ignore_empty=True,
        extra="ignore",
        hide_input_in_errors=True,
    )

    discord_token: Annotated[SecretStr, Stripped] | None = None
    database_url: Annotated[str, Stripped, AfterValidator(checked_url)] = Field(
        default="", validation_alias=_or_the_images("database_url"), repr=False
    )
    privacy_url: HttpUrl | None = None
    rate_limit: NonNegativeInt = 60
    shard_count: PositiveInt | None = None
    shard_ids: Annotated[
        list[NonNegativeInt] | None,
        NoDecode,
        BeforeValidator(lambda ids: ids and ids.replace(",", " ").split()),
    ] = None
    health_file: Path | None = Field(default=None, validation_alias=_or_the_images("health_file"))
    log_level: Annotated[
        Literal["DEBUG", "INFO", "WARNING", "ERROR"], BeforeValidator(lambda level: level.strip().upper())
    ] = "INFO"

    @model_validator(mode="after")
    def _shards_exist(self) -> Self:
        if self.shard_ids and max(self.shard_ids) >= (self.shard_count or 0):
            raise ValueError("SHARD_IDS needs a SHARD_COUNT above every id")
        return self
