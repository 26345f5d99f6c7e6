"""Checks that each translation file has every text of the code, translated, with the same placeholders.

Usage: translations.py FRESH.ts TRANSLATION.ts...
"""

import re
import sys
from collections.abc import Iterator
from xml.etree import ElementTree

PLACEHOLDER = re.compile(r"%[1-9n]|\{\}|\*\.\w+|;;")
Key = tuple[str | None, str, str | None]


def messages_of(file: str) -> dict[Key, ElementTree.Element]:
    return {
        (context.findtext("name"), message.findtext("source", ""), message.findtext("comment")): message
        for context in ElementTree.parse(file).iter("context")
        for message in context.iter("message")
    }


def faults_of(file: str, wanted: set[Key]) -> Iterator[str]:
    messages = messages_of(file)
    for _, source, _ in wanted ^ messages.keys():
        yield f"{file}: run ./dev translate for {source!r}"
    for (_, source, _), message in messages.items():
        text = message.findtext("translation", "")
        if not text or message.find("translation[@type]") is not None:
            yield f"{file}: not translated: {source!r}"
        elif sorted(PLACEHOLDER.findall(text)) != sorted(PLACEHOLDER.findall(source)):
            yield f"{file}: other placeholders than in {source!r}"


def main() -> int:
    wanted = set(messages_of(sys.argv[1]))
    faults = [fault for file in sys.argv[2:] for fault in faults_of(file, wanted)]
    print(*faults, f"translations: {len(faults)} faults in {len(wanted)} texts", sep="\n")
    return 1 if faults or not wanted else 0


if __name__ == "__main__":
    sys.exit(main())
