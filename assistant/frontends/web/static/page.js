// Joins the feed and the outbox to what is drawn.

import { drawAnswer, whoSaid } from "./answer.js";
import { drawControls, speaker, wireControls } from "./controls.js";
import { fit } from "./display.js";
import { byId, html, redraw } from "./dom.js";
import { follow } from "./feed.js";
import { openOutbox, seat } from "./outbox.js";
import { drawFacts, drawJournal } from "./table.js";

const MINE = `page:${seat}`;
const MOST_ANNOUNCED = 30;
const MICROPHONE = {
  listening: "Listening.",
  speaking: "Speaking.",
  asleep: "Not listening.",
  off: "The microphone is off.",
};

const seen = new Set();
let told = null;
let refusal = "";
let question = "";

function announce(text) {
  const log = byId("announcer");
  log.append(html("p", {}, text));
  if (log.children.length > MOST_ANNOUNCED) log.firstChild.remove();
}

// What was said before the page opened is no news; what it missed while away is.
function announceNew({ campaign, recent }) {
  const since = told?.campaign === campaign ? 0 : told?.newest;
  const news = told ? recent.filter(({ mark, time }) => time > since && !seen.has(mark)) : [];
  for (const turn of news.reverse()) {
    const { text, reply } = turn.words;
    const asked = text.replace(/[^.?!]$/, "$&.");
    announce(turn.source === MINE || !text ? reply : `${whoSaid(turn, MINE)}: ${asked} ${reply}`);
  }
  for (const { mark } of recent) seen.add(mark);
  told = { campaign, newest: recent[0]?.time ?? 0 };
}

function drawNote() {
  byId("note").textContent = refusal || question;
  byId("note").hidden = !(refusal || question);
}

function drawConnection(trouble) {
  redraw(byId("connection"), trouble, () => [trouble && html("p", { class: "notice" }, trouble)]);
}

function drawMicrophone(state, heard) {
  const line = byId("microphone");
  line.hidden = !state;
  line.dataset.state = state;
  line.firstElementChild.textContent = MICROPHONE[state] ?? "";
  line.lastElementChild.textContent = heard ? `Last heard: ${heard}` : "";
}

function drawInvitation(address) {
  byId("invite").hidden = !address;
  const shown = byId("invitation").querySelector(".address");
  if (address && shown.textContent !== address) {
    shown.textContent = address;
    byId("invitation").querySelector("img").src = `/invitation.svg?at=${Date.now()}`;
  }
}

function draw({ view, microphone, heard, invitation, trouble }) {
  drawConnection(trouble ?? "");
  if (!view) return;
  const [turn] = view.recent;
  document.title = `${view.campaign} – Tableside`;
  redraw(byId("campaign"), view.campaign, (name) => [name]);
  redraw(byId("game"), view.game, (title) => [title]);
  redraw(byId("answer"), { turn, mine: MINE, tip: view.tip }, drawAnswer);
  drawControls(view, say);
  drawFacts(view.facts);
  drawJournal(view.journal);
  drawMicrophone(microphone, heard);
  drawInvitation(invitation);
  fit();
  announceNew(view);
  // Only this page can answer its question, so another's turn must not push it out of sight.
  const own = view.recent.find((each) => each.source === MINE);
  question = own !== turn && own?.words.status === "question" ? `You were asked: ${own.words.reply}` : "";
  drawNote();
}

function refuse(why, text) {
  refusal = why;
  byId("line").value ||= text;
  drawNote();
  announce(why);
}

const send = openOutbox({
  // A saved turn comes by the feed, like anybody else's.
  onAnswer: ({ turn, reply }, text) => turn === null && refuse(reply, text),
  onRefusal: refuse,
  announce,
});

function say(text) {
  refusal = "";
  drawNote();
  send(text, speaker());
}

// The cookie has taken the key's place, which should not stay on show in the address bar.
if (navigator.cookieEnabled) history.replaceState(null, "", "/");
wireControls(say);
byId("invite").addEventListener("click", () => byId("invitation").showModal());
follow({
  onBoard: draw,
  onConnect: () => told && announce("Connected again."),
  onLoss: (why) => {
    drawConnection(why);
    drawMicrophone(null);
  },
});
