from cluedo_cli import CluedoError
from cluedo_cli.cli.play.next_steps import with_next_step
from cluedo_cli.wording.errors import playing


def test_an_error_gets_the_step_for_its_message_whatever_is_in_the_blanks():
    error = CluedoError("usage", playing.ASKER_SHOWED(player="Bob"))
    assert with_next_step(error).endswith(". Type `by NAME`, or retype it all with `edit LINE`.")


def test_any_other_error_is_just_its_first_cause():
    assert with_next_step(CluedoError("usage", "no good", "nor this")) == "No good."
