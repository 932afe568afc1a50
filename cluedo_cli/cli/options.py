"""The options that commands share, each written once."""

import inspect
from collections.abc import Callable, Sequence
from typing import Annotated, Any, Literal

import typer

from cluedo_cli.cli.running import Run

Files = Annotated[
    list[str] | None,
    typer.Argument(metavar="[FILE]...", help="Logs or exports. None, or -, is standard input."),
]
SlipRate = Annotated[
    float, typer.Option(metavar="RATE", min=0, max=1, help="The chance of a slip in any one line.")
]
Prove = Annotated[
    str | None,
    typer.Option(metavar="FACT", help='Ask if the log forces a fact, such as "Dee has Lounge".'),
]
KeptFile = Annotated[str, typer.Argument(metavar="FILE", help="The log to keep.")]

_SHARED: dict[str, tuple[Any, object]] = {
    "as_json": (Annotated[bool, typer.Option("--json", help="One JSON document a line.")], False),
    "assume": (
        Annotated[
            list[str] | None,
            typer.Option(metavar="LINE", help="A what-if to append to the log. Repeatable."),
        ],
        None,
    ),
    "upto": (
        Annotated[
            int | None, typer.Option(metavar="N", min=0, help="Leave out turns after line N.")
        ],
        None,
    ),
    "tolerate": (
        Annotated[
            int,
            typer.Option(metavar="N", min=0, max=2, help="After a clash, carry on past N slips."),
        ],
        0,
    ),
    "distrust": (
        Annotated[bool, typer.Option("--distrust", help="Tolerate slips even if nothing clashes.")],
        False,
    ),
    "board_file": (
        Annotated[str | None, typer.Option(metavar="FILE", help="A board of your own.")],
        None,
    ),
    "seed": (Annotated[int, typer.Option(metavar="N", min=0, help="For all that is drawn.")], 0),
    "color": (
        Annotated[Literal["auto", "always", "never"], typer.Option(help="When to use colour.")],
        "auto",
    ),
}
# These are for the commands that ask for them.
_OFFERED: dict[str, tuple[Any, object]] = {
    "as_csv": (Annotated[bool, typer.Option("--csv", help="One table, for a spreadsheet.")], False),
    "decimal_comma": (
        Annotated[
            bool,
            typer.Option(
                "--decimal-comma",
                help="With --csv, if your spreadsheet writes a half as 0,5 (German, French).",
            ),
        ],
        False,
    ),
    "follow": (
        Annotated[bool, typer.Option("--follow", help="Answer after each new line, or each save.")],
        False,
    ),
    "past": (
        Annotated[
            str | None, typer.Option(metavar="FOLDER", help="Read rivals by their earlier games.")
        ],
        None,
    ),
}

Command = Callable[..., int]


def with_shared_options(*left_out: str, also: Sequence[str] = ()) -> Callable[[Command], Command]:
    """Add the shared options to a command, which gets them as its first argument, a `Run`.

    `left_out` names those that it doesn't take, and `also` the offered ones that it does.
    """
    if "tolerate" in left_out:
        left_out = (*left_out, "distrust")
    if "as_csv" in also:
        also = (*also, "decimal_comma")
    options = {name: _OFFERED[name] for name in also} | _SHARED
    shared = [
        inspect.Parameter(name, inspect.Parameter.KEYWORD_ONLY, default=default, annotation=kind)
        for name, (kind, default) in options.items()
        if name not in left_out
    ]

    def decorate(function: Command) -> Command:
        def command(**values: Any) -> int:
            return function(Run(**{p.name: values.pop(p.name) for p in shared}), **values)

        _, *own = inspect.signature(function).parameters.values()
        vars(command)["__signature__"] = inspect.Signature([*own, *shared])
        command.__annotations__ = {p.name: p.annotation for p in [*own, *shared]}
        command.__doc__ = function.__doc__
        return command

    return decorate
