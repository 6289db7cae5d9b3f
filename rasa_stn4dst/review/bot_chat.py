"""The inspector's chat with a whole Rasa bot."""

from msgspec.structs import replace

from rasa_stn4dst.core.state import Result
from rasa_stn4dst.plugin.arbiter import SlotReport, Verdict
from rasa_stn4dst.plugin.bot import Bot
from rasa_stn4dst.plugin.conversation import RasaTurn
from rasa_stn4dst.plugin.filler import Filler
from rasa_stn4dst.review.chats import Explained, Message


class _WatchedFiller(Filler):
    """Remembers its last turn. A serving filler keeps nothing."""

    result: Result | None = None
    verdict: Verdict | None = None

    def track(self, turn: RasaTurn, *, explain: bool = False) -> Result:
        self.result = super().track(turn, explain=True)
        return self.result

    def settle(self, turn: RasaTurn) -> Verdict:
        self.verdict = super().settle(turn)
        return self.verdict


class BotChat:
    speaks = True

    def __init__(self, bot: Bot) -> None:
        self._bot = bot
        self._filler = _WatchedFiller(bot.plan, bot.filler.tracker, bot.filler.normalised)
        bot.use(self._filler)
        self.schema = replace(
            bot.schema, slots=tuple(bot.schema.by_name[s.name] for s in bot.plan.managed)
        )

    def say(self, message: Message) -> Explained:
        filler = self._filler
        filler.result = filler.verdict = None
        sender = "again" if message.again else message.conversation
        if message.again:
            self._bot.begin(sender, message.bot, message.form, message.asked)
        reply = self._bot.say(sender, message.user, message.state)
        explained = Explained(
            before=message.state,
            state=reply.state,
            intent=reply.intent,
            replies=reply.texts,
            asked=reply.asked,
            form=reply.form,
        )
        if filler.result and filler.verdict:  # not for a payload, which skips the model
            explained.decisions, explained.tags = filler.result.decisions, filler.result.tags
            explained.outcomes = {r.slot: _outcome(r) for r in filler.verdict.reports}
        return explained


def _outcome(report: SlotReport) -> str:
    outcome = f"barred by {report.barred_by}" if report.barred_by else report.outcome
    return f"{outcome} (only observed)" if report.observed else outcome
