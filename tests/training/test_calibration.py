from rasa_stn4dst.core.state import Decision
from stn4dst_training.calibration import Trial, calibrate


def trials(n, *, confidence, new, is_right, is_contested=True):
    decision = Decision(slot="day", old=None, new=new, confidence=confidence)
    return [Trial(decision, is_right, (new is None) != is_right, is_contested)] * n


def test_writes_start_where_they_are_mostly_right():
    unsure = trials(3, confidence=0.72, new="x", is_right=True)
    unsure += trials(2, confidence=0.72, new="x", is_right=False)
    assert calibrate(unsure + trials(9, confidence=0.8, new="x", is_right=True)).write == 0.75


def test_a_model_that_keeps_everything_may_not_overrule_stock_rasa():
    easy = trials(500, confidence=0.999, new=None, is_right=True, is_contested=False)
    missed = trials(30, confidence=0.999, new=None, is_right=False)
    assert calibrate(easy + missed + trials(9, confidence=0.999, new=None, is_right=True)).keep > 1
