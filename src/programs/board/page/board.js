// The tables. It asks the server once a second, so a broken connection needs no mending.
import { element, fetchJson, loadLook, make, phrase } from "./look.js";
import { followAddress, openRound } from "./round.js";

/**
 * @typedef {{rank: number, name: string, score: number, id: string, replay: boolean}} Row
 * @typedef {Record<string, Row[]>} Tables
 * @typedef {{name: string, prize: string, starts: string, ends: string, over: boolean,
 *   winners: number}} Contest
 * @typedef {"current" | "all_time" | "final"} Span
 * @typedef {object} Scores
 * @property {string[]} modes
 * @property {"day" | "week" | "month"} period
 * @property {Contest | null} contest
 * @property {Contest | null} next_contest
 * @property {Tables} current
 * @property {Tables} all_time
 * @property {Tables} [final]
 * @property {string} look
 */

const ASK_EVERY_MS = 1000;
const EACH_PAGE_MS = 12000;
const LIT_FOR_MS = 15000;
const CHOICE_HOLDS_MS = 60000;
const TOP = 10;
const LONG_NAME = 6;
const wide = matchMedia("(min-aspect-ratio: 5 / 4) and (min-height: 450px)");

/** @type {Scores} */
let scores;
let scoresText = "";
/** @type {Span} */
let span = "current";
let mode = "";
let turnAt = 0; // when a wide screen goes on to its next table
let chosenUntil = 0; // until then, what the viewer chose stays
let clockAhead = 0; // the server's, since a television's own is often wrong
/** @type {Map<string, number>} When each row that is lit arrived. */
const arrivals = new Map();

/** @param {Scores} from @param {Span} which @param {string} itsMode */
function rowsOf(from, which, itsMode) {
  return (from[which] || {})[itsMode] || [];
}

/** @returns {Span[]} */
function spans() {
  return scores.final ? ["final", "current", "all_time"] : ["current", "all_time"];
}

/** @param {Span} which */
function spanName(which) {
  const contest = scores.contest;
  if (contest && which === (contest.over ? "final" : "current"))
    return contest.name || phrase("contest");
  const periods = { day: "today", week: "this_week", month: "this_month" };
  return phrase(which === "all_time" ? "all_time" : periods[scores.period]);
}

/** @param {string} label @param {boolean} pressed @param {() => void} choose */
function tab(label, pressed, choose) {
  const button = make("button", "", label);
  button.setAttribute("aria-pressed", String(pressed));
  button.onclick = () => {
    choose();
    turnAt = chosenUntil = Date.now() + CHOICE_HOLDS_MS;
    draw();
  };
  return button;
}

/** @param {Row} row */
function drawRow(row) {
  const arrived = arrivals.get(row.id);
  const won = span === "final" && scores.contest && row.rank <= scores.contest.winners;
  const item = make("li", arrived || won ? "lit" : "");
  item.classList.toggle("fresh", !!arrived && Date.now() - arrived < ASK_EVERY_MS / 2);
  const line = item.appendChild(make(row.replay ? "a" : "div"));
  const name = make("span", row.name.length > LONG_NAME ? "name long" : "name", row.name);
  line.append(
    make("span", "rank", String(row.rank)),
    name,
    make("span", "score", String(row.score)),
  );
  if (row.replay) {
    line.setAttribute("href", `round/${row.id}`);
    line.onclick = (event) => {
      event.preventDefault();
      openRound(row.id);
    };
  }
  return item;
}

/** @param {string} itsMode */
function drawTable(itsMode) {
  const rows = rowsOf(scores, span, itsMode);
  const section = make("section", itsMode === mode ? "chosen" : "");
  const list = make("ol");
  list.append(...rows.map(drawRow));
  section.append(
    make("h2", "", phrase(itsMode)),
    rows.length ? list : make("p", "empty", phrase("be_the_first")),
  );
  return section;
}

/** @param {string} id @param {HTMLElement[]} children */
function fill(id, children) {
  const parent = element(id);
  const focus = Array.from(parent.children).findIndex((child) => child === document.activeElement);
  parent.textContent = "";
  parent.append(...children);
  if (children[focus]) children[focus].focus();
}

function draw() {
  if (!spans().includes(span)) span = "current";
  if (!scores.modes.includes(mode)) mode = scores.modes[0];
  const scrolls = Array.from(document.querySelectorAll("ol"), (list) => list.scrollTop);
  fill(
    "spans",
    spans().map((each) => tab(spanName(each), each === span, () => (span = each))),
  );
  fill(
    "modes",
    scores.modes.map((each) => tab(phrase(each), each === mode, () => (mode = each))),
  );
  fill("tables", scores.modes.map(drawTable));
  document.querySelectorAll("ol").forEach((list, index) => (list.scrollTop = scrolls[index] || 0));
}

/** @param {number} seconds */
function timeLeft(seconds) {
  if (seconds >= 2 * 86400) return phrase("days", Math.round(seconds / 86400));
  const minutes = Math.floor(seconds / 60);
  const two = (/** @type {number} */ count) => String(count % 60).padStart(2, "0");
  const whole = minutes >= 60 ? `${Math.floor(minutes / 60)}:${two(minutes)}` : minutes;
  return `${whole}:${two(seconds)}`;
}

function drawContest() {
  const running = scores.contest && !scores.contest.over ? scores.contest : null;
  const contest = running || scores.next_contest;
  element("contest").hidden = !contest;
  if (!contest) return;
  const left = Date.parse(running ? contest.ends : contest.starts) - Date.now() - clockAhead;
  element("countdown").textContent = phrase(
    running ? "ends_in" : "starts_in",
    timeLeft(Math.max(Math.ceil(left / 1000), 0)),
  );
  element("prize").textContent = contest.prize || (running ? "" : contest.name);
}

/**
 * Lights the rows that are new or newly named, and turns to where the best placed of them is.
 * @param {Scores} before
 */
function noteArrivals(before) {
  const label = (/** @type {Row} */ row) => `${row.id} ${row.name}`;
  for (const which of /** @type {Span[]} */ (["all_time", "current"])) {
    for (const each of scores.modes) {
      const known = new Set(rowsOf(before, which, each).map(label));
      for (const row of rowsOf(scores, which, each).filter((one) => !known.has(label(one)))) {
        arrivals.set(row.id, Date.now());
        if (row.rank > TOP || Date.now() < chosenUntil) continue;
        [span, mode, turnAt] = [which, each, Date.now() + LIT_FOR_MS];
      }
    }
  }
}

/** @param {Span} which */
function hasRows(which) {
  return scores.modes.some((each) => rowsOf(scores, which, each).length > 0);
}

/** @param {Scores} fresh */
function take(fresh) {
  const before = scores;
  scores = fresh;
  if (before && before.look !== fresh.look) location.reload();
  if (before) {
    noteArrivals(before);
  } else {
    span = spans().find(hasRows) || "current";
    mode = scores.modes.find((each) => rowsOf(scores, span, each).length > 0) || "";
    turnAt = Date.now() + EACH_PAGE_MS;
  }
  draw();
}

function passTime() {
  let changed = false;
  for (const [id, arrived] of arrivals) {
    if (Date.now() - arrived > LIT_FOR_MS) changed = arrivals.delete(id);
  }
  const shown = spans().filter(hasRows);
  if (wide.matches && Date.now() >= turnAt && shown.length > 0) {
    span = shown[(shown.indexOf(span) + 1) % shown.length];
    turnAt = Date.now() + EACH_PAGE_MS * (span === "all_time" ? 1 : 2);
    changed = true;
  }
  if (changed) draw();
  drawContest();
}

async function ask() {
  const began = Date.now();
  try {
    if (document.body.hidden) await loadLook();
    const answer = await fetchJson("scores.json");
    if (Math.abs(answer.date - Date.now() - clockAhead) > 2000)
      clockAhead = answer.date - Date.now();
    if (answer.text !== scoresText) take(answer.value);
    scoresText = answer.text;
    element("offline").hidden = true;
    followAddress();
    drawContest();
  } catch (error) {
    element("offline").hidden = false;
  }
  setTimeout(ask, began + ASK_EVERY_MS - Date.now());
}

setInterval(() => scores && passTime(), ASK_EVERY_MS / 4);
ask();
