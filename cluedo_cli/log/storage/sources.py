"""Whatever was handed in, as the logs that it holds."""

from collections.abc import Iterator

from cluedo_cli.log.lines import Source, numbered
from cluedo_cli.log.storage.encodings import decode, is_export


def sources_in(data: bytes) -> Iterator[Source]:
    """The one log of a text, or each log of an export."""
    text = decode(data).text
    if is_export(text):
        from cluedo_cli.log.storage.exports import documents_in, source_of_export

        yield from map(source_of_export, documents_in(text))
    else:
        yield Source(numbered(text))
