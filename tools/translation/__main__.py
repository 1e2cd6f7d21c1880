"""`python -m tools.translation`: adds new messages to every catalogue, drops old ones, and lists what is left to do."""

import sys
from typing import get_args

from bot.locales import Domain
from tools.translation.catalogues import TRANSLATED, faults, path_of, updated, write
from tools.translation.extract import ROOT, template


def main() -> int:
    left = 0
    for domain in get_args(Domain):
        english = template(domain)
        for language in TRANSLATED:
            catalogue = updated(language, domain, english)
            write(language, domain, catalogue)
            for fault in faults(catalogue, english):
                print(f"{path_of(language, domain).relative_to(ROOT)}: {fault}")
                left += 1
    return int(left > 0)


sys.exit(main())
