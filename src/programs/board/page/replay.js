// Plays one round from the paths that the server worked out. It knows no rule of the game.
"use strict";

/**
 * A round with no replay has only the first five.
 * @typedef {object} Round
 * @property {string} name
 * @property {string} mode
 * @property {number} score
 * @property {number} place
 * @property {number} of
 * @property {boolean} hit Whether a hit ended it
 * @property {number} ticks
 * @property {number} tick_ms
 * @property {number} court
 * @property {number} player_radius
 * @property {number} ball_radius
 * @property {number} rail_radius
 * @property {number} target_size
 * @property {number[]} player Each entry: tick, x, y
 * @property {number[]} balls The tick of its birth, which names it; tick, x, y
 * @property {number[]} solid Birth; the tick from which it can hit
 * @property {number[]} targets Tick, x, y
 * @property {number[]} rails Tick, slot, whether it is live, and both ends
 * @property {number[]} states Tick, score, whether the circle is hollow
 */

const DOWNLOAD_MS = 60000;
const RETRY_MS = 2000;
const POP_MS = 300;

/** @param {string} selector */
function part(selector) {
  return /** @type {HTMLElement} */ (document.querySelector(selector));
}

/** @param {string} role */
function colour(role) {
  return colours.getPropertyValue(`--${role}`);
}

const colours = getComputedStyle(document.documentElement);
const canvas = /** @type {HTMLCanvasElement} */ (part("canvas"));
const slider = /** @type {HTMLInputElement} */ (part("input"));
const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));

let wanted = "";
let startedAt = 0;
let frame = 0;
/** @type {ReturnType<typeof prepare> | null} */
let shown = null;

/** @param {number[]} numbers @param {number} size */
function entries(numbers, size) {
  return Array.from({ length: numbers.length / size }, (_, index) =>
    numbers.slice(index * size, (index + 1) * size)
  );
}

/** @param {Round} round */
function prepare(round) {
  /** @type {Map<number, number[][]>} */
  const balls = new Map();
  for (const entry of entries(round.balls, 4)) {
    const [born, point] = [entry[0], entry.slice(1)];
    const path = balls.get(born) || [];
    path.push(point);
    balls.set(born, path);
  }
  return {
    round,
    balls,
    solid: new Map(entries(round.solid, 2).map(([born, tick]) => [born, tick])),
    player: entries(round.player, 3),
    targets: entries(round.targets, 3),
    rails: entries(round.rails, 7),
    states: entries(round.states, 3),
  };
}

/**
 * The index of the last entry that is not after the tick, or -1.
 * @param {number[][]} list @param {number} tick
 */
function latest(list, tick) {
  let [low, high] = [0, list.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (list[middle][0] <= tick) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}

/** @param {number[][]} path @param {number} tick */
function placeOn(path, tick) {
  const index = Math.max(latest(path, tick), 0);
  const [from, to] = [path[index], path[index + 1] || path[index]];
  const share = to[0] > from[0] ? (tick - from[0]) / (to[0] - from[0]) : 0;
  return [1, 2].map((axis) => from[axis] + (to[axis] - from[axis]) * share);
}

/** @param {number[]} at @param {number} radius @param {string} role */
function disc([x, y], radius, role) {
  pen.fillStyle = colour(role);
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fill();
}

/** @param {number[]} entry @param {number} side @param {string} role */
function square([, x, y], side, role) {
  pen.fillStyle = colour(role);
  pen.fillRect(x - side / 2, y - side / 2, side, side);
}

/** @param {number[][]} rails @param {number} radius @param {number} tick */
function drawRails(rails, radius, tick) {
  const slots = new Map(rails.slice(0, latest(rails, tick) + 1).map((rail) => [rail[1], rail]));
  Object.assign(pen, { strokeStyle: colour("ball"), lineWidth: 2 * radius, lineCap: "round" });
  for (const [, , live, x0, y0, x1, y1] of slots.values()) {
    pen.setLineDash(live ? [] : [0, 4 * radius]);
    pen.beginPath();
    pen.moveTo(x0, y0);
    pen.lineTo(x1, y1);
    pen.stroke();
  }
}

/** @param {ReturnType<typeof prepare>} paths @param {number} tick */
function draw({ round, balls, solid, player, targets, rails, states }, tick) {
  canvas.width = canvas.height = Math.round(canvas.clientWidth * devicePixelRatio);
  pen.scale(canvas.width / round.court, canvas.width / round.court);
  square([0, round.court / 2, round.court / 2], round.court, "court");
  const [, score, hollow] = states[Math.max(latest(states, tick), 0)];
  const at = placeOn(player, tick);
  const target = latest(targets, tick);
  const popped = target > 0 ? ((tick - targets[target][0]) * round.tick_ms) / POP_MS : 1;
  pen.globalAlpha = Math.max(1 - popped, 0);
  if (popped < 1) square(targets[target - 1], round.target_size * (1 + 1.5 * popped), "glow");
  pen.globalAlpha = 1;
  if (round.hit && tick >= round.ticks) disc(at, 3 * round.player_radius, "glow");
  drawRails(rails, round.rail_radius, tick);
  if (target >= 0) square(targets[target], round.target_size, "target");
  disc(at, round.player_radius, "player");
  disc(at, round.player_radius * (hollow ? 0.74 : 0.4), hollow ? "court" : "player-ink");
  for (const [born, path] of balls) {
    if (tick < path[0][0] || tick > path[path.length - 1][0]) continue;
    pen.globalAlpha = tick >= (solid.get(born) || Infinity) ? 1 : 0.35;
    disc(placeOn(path, tick), round.ball_radius, "ball");
  }
  part("#so-far").textContent = String(score);
}

/** @param {"loading" | "failed" | "false" | "paused" | "playing"} state */
function enter(state) {
  const hadFocus = [part("#play"), part("#pause")].some((one) => one === document.activeElement);
  part("#replay").className = state;
  if (hadFocus) part(state === "playing" ? "#pause" : "#play").focus();
}

function pause() {
  cancelAnimationFrame(frame);
  if (!shown) return;
  enter("paused");
  draw(shown, Number(slider.value));
}

function animate() {
  if (!shown) return;
  const tick = 1 + (performance.now() - startedAt) / shown.round.tick_ms;
  slider.value = String(tick);
  if (tick >= shown.round.ticks) return pause();
  draw(shown, tick);
  frame = requestAnimationFrame(animate);
}

function play() {
  if (!shown) return;
  const from = slider.value === slider.max ? 1 : Number(slider.value);
  startedAt = performance.now() - (from - 1) * shown.round.tick_ms;
  enter("playing");
  animate();
}

/** @param {Round} round */
function begin(round) {
  if (!round.player) return enter("false");
  shown = prepare(round);
  slider.max = String(round.ticks);
  slider.value = slider.max;
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) pause();
  else play();
}

/** @param {string} address */
function load(address) {
  if (address !== wanted) return;
  const request = new XMLHttpRequest();
  request.open("GET", address);
  request.responseType = "json";
  request.timeout = DOWNLOAD_MS;
  request.onloadend = () => {
    if (address !== wanted) return;
    if (request.status === 200 && request.response) return begin(request.response);
    enter("failed");
    setTimeout(() => load(address), RETRY_MS);
  };
  request.send();
}

/** The replay may come after its round, and goes with it. */
function followPage() {
  const paths = document.getElementById("paths");
  const address = (paths && paths.getAttribute("data-address")) || "";
  if (address === wanted) return;
  cancelAnimationFrame(frame);
  [wanted, shown] = [address, null];
  part("#replay").hidden = !address;
  enter("loading");
  if (address) load(address);
}

document.body.classList.toggle("can-share", "share" in navigator);
document.addEventListener("click", (event) => {
  if (event.target !== part("#share")) return;
  // eslint-disable-next-line compat/compat
  navigator.share({ title: document.title, url: location.href });
});
document.addEventListener("news", followPage);
addEventListener("resize", () => shown && draw(shown, Number(slider.value)));
slider.oninput = pause;
part("#play").onclick = play;
part("#pause").onclick = pause;
followPage();
