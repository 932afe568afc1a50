"""Finding the logs in a text or an export."""

from collections.abc import Iterator

from cluedo_cli.game.errors import MAX_EXPORT_BYTES
from cluedo_cli.log.lines import Source, numbered, too_big
from cluedo_cli.log.storage.encodings import decode, is_export


def sources_in(data: bytes) -> Iterator[Source]:
    """The one log of a text, or each log of an export."""
    text = decode(data).text
    if is_export(text):
        yield from sources_in_export(text)
    else:
        yield Source(numbered(text))


def sources_in_export(text: str) -> Iterator[Source]:
    from cluedo_cli.log.storage.exports import documents_in, source_of_export

    if len(text) > MAX_EXPORT_BYTES:
        raise too_big(is_export=True)
    return map(source_of_export, documents_in(text))
