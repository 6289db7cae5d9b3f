// Text only ever enters the page as text nodes, so a message full of HTML stays text.
const byId = (id) => document.getElementById(id);
const token = document.querySelector("meta[name=token]").content;
const conversation = crypto.randomUUID();
const turns = [];
const opening = { state: {}, replies: [], decisions: [], tags: [], outcomes: {}, before: {}, asked: null, form: null };
let shown = opening;

async function post(path, body) {
  const response = await fetch(path, { method: "POST", headers: { "X-Token": token }, body: JSON.stringify(body) });
  if (!response.ok) throw new Error(response.status === 400 ? await response.json() : response.statusText);
  return response.json();
}

// Actions run in order, so that a save includes the edit made just before it.
let queue = Promise.resolve();
const reporting = (action) => (event) => {
  event.preventDefault();
  queue = queue.then(action).then(
    (news) => byId("status").replaceChildren(make("span", "good", news ?? "")),
    (error) => byId("status").replaceChildren(make("span", "bad", error.message)));
};

function make(tag, className, ...children) {
  const element = Object.assign(document.createElement(tag), { className });
  element.append(...children);
  return element;
}

function asText(value) {
  if (value == null) return "";
  if (Array.isArray(value)) return value.join(", ");
  return typeof value === "object" ? JSON.stringify(value) : String(value);
}

// The server counts characters as Python does; JavaScript would count an emoji twice.
function tagged(text, speaker) {
  const characters = [...text];
  const hits = shown.decisions.flatMap((d) => d.spans.map((span) => ({ slot: d.slot, span, hit: true })));
  const tags = [...hits, ...shown.tags].filter((tag) => tag.span.speaker === speaker);
  const line = make("p", "", make("span", "soft", speaker === "bot" ? "Bot: " : "User: "));
  let position = 0;
  for (const { slot, span, hit, removes } of tags.sort((a, b) => a.span.start - b.span.start)) {
    if (span.start < position) continue;
    const mark = make("mark", hit ? "hit" : "", span.text, make("small", "", removes ? `− ${slot}` : slot));
    line.append(characters.slice(position, span.start).join(""), mark);
    position = span.end;
  }
  line.append(characters.slice(position).join(""));
  return line;
}

function describeHit(decision) {
  if (decision.source === "span") return `span “${decision.spans.map((span) => span.text).join("”, “")}”`;
  if (decision.source === "copy") return `[SLOT] ${decision.copied_from}`;
  if (decision.source === "special") return `[APPD] ${asText(decision.new) || "clear"}`;
  return decision.confidence > 0 ? "its own [SLOT]" : "a miss";
}

function valueCell(slot, side) {
  const input = Object.assign(make("input", side), { value: asText(shown[side][slot.name]) });
  input.setAttribute("aria-label", `${slot.name} ${side === "state" ? "after" : "before"}`);
  input.disabled = side === "before" && shown === opening;
  input.onchange = reporting(async () => {
    const turn = shown;
    const value = await post("/value", { slot: slot.name, text: input.value });
    if (value === null) delete turn[side][slot.name];
    else turn[side][slot.name] = value;
    if (side === "before") {
      const { bot, user, question: asked, activeForm: form, before: state } = turn;
      const again = await post("/say", { conversation, state, bot, user, asked, form, again: true });
      Object.assign(turn, again, { replies: turn.replies, asked: turn.asked, form: turn.form });
    }
    draw();
  });
  return make("td", "", input);
}

function slotRow(slot) {
  const decision = shown.decisions.find((d) => d.slot === slot.name);
  const outcome = shown.outcomes[slot.name] ?? "";
  const meter = decision ? [Object.assign(make("meter", ""), { value: decision.confidence }), ` ${decision.confidence.toFixed(2)}`] : [];
  const row = make("tr", "",
    make("td", "", slot.name),
    valueCell(slot, "before"),
    make("td", decision?.source ? "" : "soft", decision ? describeHit(decision) : ""),
    make("td", "", ...meter),
    make("td", `outcome ${outcome.split(" ")[0]}`, outcome),
    valueCell(slot, "state"));
  row.dataset.slot = slot.name;
  return row;
}

function draw() {
  byId("log").replaceChildren(...turns.flatMap((turn) => {
    const said = make("button", turn === shown ? "user shown" : "user", turn.user);
    said.onclick = () => { shown = turn; draw(); };
    const played = !speaks && turn.bot ? [make("div", "", turn.bot)] : [];
    return [...played, said, ...turn.replies.map((text) => make("div", "", text))];
  }));
  if (shown === turns.at(-1)) byId("log").scrollTop = byId("log").scrollHeight;
  const lines = shown === opening ? [make("p", "soft", "Send a message.")] : [tagged(shown.bot, "bot"), tagged(shown.user, "user")];
  byId("content").replaceChildren(...lines, make("div", "soft", shown.intent ? `Intent: ${shown.intent}` : ""));
  const copied = shown.decisions.map((decision) => decision.copied_from);
  byId("memory").replaceChildren(...slots.map(({ name }) =>
    make("span", copied.includes(name) ? "chip hit" : "chip", `[SLOT] ${name} - ${asText(shown.before[name]) || "[NULL]"}`,
      make("small", "", name === shown.question ? "asked" : ""))));
  byId("slots").replaceChildren(...slots.map(slotRow));
}

const { slots, speaks } = await post("/start", {});
if (speaks) byId("play-the-bot").remove();
else byId("asked").append(...slots.map(({ name }) => new Option(`asks for ${name}`, name)));

byId("chat").onsubmit = reporting(async () => {
  const last = turns.at(-1) ?? opening;
  const user = byId("user").value;
  const bot = speaks ? last.replies.join(" ") : byId("bot").value;
  const question = speaks ? last.asked : byId("asked").value || null;
  const explained = await post("/say", { conversation, state: last.state, bot, user, asked: question });
  turns.push(shown = { ...explained, bot, user, question, activeForm: last.form });
  byId("chat").reset();
  draw();
});

for (const use of ["training", "test"]) {
  byId(`save-${use}`).onclick = reporting(async () => {
    const saved = turns.map((t) => ({ bot: t.bot, user: t.user, asked: t.question, form: t.activeForm, before: t.before, state: t.state }));
    return `Saved to ${await post("/save", { conversation, use, turns: saved })}`;
  });
}
byId("restart").onclick = () => location.reload();
draw();
