from cluedo_cli import Assistant
from tests.helpers import TABLE, answer


def test_a_peek_is_at_somebody_elses_card():
    assert Assistant(TABLE + "Ann peeks at Bob and sees Rope").deduce().holders["Rope"] == ("Bob",)
    error = answer("check", log=TABLE + "Ann peeks at Ann and sees Knife", status=2)["error"]
    assert (error["kind"], error["lines"]) == ("rules", [4])
    assert "somebody else's card" in error["message"]
