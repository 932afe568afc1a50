"""The options that commands share, each written once."""

from collections.abc import Callable, Sequence
from inspect import Parameter, Signature, signature
from typing import Annotated, Any, Literal

from typer import Argument, Option

from cluedo_cli.cli.running import Run

Files = Annotated[
    list[str] | None,
    Argument(metavar="[FILE]...", help="Logs or exports. None, or -, is standard input."),
]
SlipRate = Annotated[
    float, Option(metavar="RATE", min=0, max=1, help="The chance of a slip in any one line.")
]
Prove = Annotated[
    str | None,
    Option(metavar="FACT", help='Ask if the log forces a fact, such as "Dee has Lounge".'),
]
EditionName = Annotated[
    str, Option(metavar="NAME", help="A built-in box, as `cluedo editions` lists them.")
]
KeptFile = Annotated[str, Argument(metavar="FILE", help="The log to keep.")]

# By the field of `Run` that each fills, which also gives its default.
_SHARED: dict[str, Any] = {
    "as_json": Annotated[bool, Option("--json", help="One JSON document a line.")],
    "assume": Annotated[
        list[str] | None, Option(metavar="LINE", help="A what-if to append to the log. Repeatable.")
    ],
    "upto": Annotated[int | None, Option(metavar="N", min=0, help="Leave out turns after line N.")],
    "tolerate": Annotated[
        int, Option(metavar="N", min=0, max=2, help="After a clash, carry on past N slips.")
    ],
    "distrust": Annotated[
        bool, Option("--distrust", help="Tolerate slips even if nothing clashes.")
    ],
    "board_file": Annotated[str | None, Option(metavar="FILE", help="A board of your own.")],
    "seed": Annotated[int, Option(metavar="N", min=0, help="For all that is drawn.")],
    "color": Annotated[Literal["auto", "always", "never"], Option(help="When to use colour.")],
}
# These are for the commands that ask for them.
_OFFERED: dict[str, Any] = {
    "as_csv": Annotated[bool, Option("--csv", help="One table, for a spreadsheet.")],
    "decimal_comma": Annotated[
        bool,
        Option(
            "--decimal-comma",
            help="With --csv, if your spreadsheet writes a half as 0,5 (German, French).",
        ),
    ],
    "follow": Annotated[bool, Option("--follow", help="Answer after each new line, or each save.")],
    "past": Annotated[
        str | None, Option(metavar="FOLDER", help="Read rivals by their earlier games.")
    ],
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
        Parameter(name, Parameter.KEYWORD_ONLY, default=getattr(Run, name), annotation=kind)
        for name, kind in options.items()
        if name not in left_out
    ]

    def decorate(function: Command) -> Command:
        def command(**values: Any) -> int:
            return function(Run(**{p.name: values.pop(p.name) for p in shared}), **values)

        _, *own = signature(function).parameters.values()
        vars(command)["__signature__"] = Signature([*own, *shared])
        command.__annotations__ = {p.name: p.annotation for p in [*own, *shared]}
        command.__doc__ = function.__doc__
        return command

    return decorate
