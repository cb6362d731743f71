import {
  button, byId, causeOf, change, dialog, field, isNews, load, make, onSubmit, sentence,
} from './common.js';
import {roundRow} from './scores.js';

/**
 * @typedef {Record<string, string>} Plan The keys of [contest].
 * @typedef {import('./scores.js').Round & {proved: boolean, doubt?: string}} Winner
 * @typedef {{prize: string, status: string, final: boolean}} State
 * @typedef {State & {winners: Winner[], day?: string}} Part The result, or one day's.
 * @typedef {Winner & State & {title: string}} Prize
 * @typedef {object} Contest
 * @property {string} id
 * @property {string} label
 * @property {'soon' | 'on' | 'over'} phase
 * @property {Plan} plan
 * @property {Part & {days: Part[]}} [result]
 * @property {string} [silent]
 */

const TEXTS = ['name', 'prize', 'starts', 'ends', 'winners', 'daily_prize', 'entry_url'];

/** @type {Plan} */
let blank = {};

/** @type {(name: string) => HTMLInputElement} */
const input = (name) => field('contest-form', name);

/** @returns {Plan} */
function readForm() {
  const modes = [...byId('modes').querySelectorAll('input')].filter((each) => each.checked);
  return {
    ...Object.fromEntries(TEXTS.map((key) => [key, input(key).value])),
    modes: modes.map((each) => each.value).join(', ') || 'none',
    one_each: input('one_each').checked ? 'on' : 'off',
  };
}

/** @type {(id: string, plan: Plan) => void} */
function openForm(id, plan) {
  for (const key of TEXTS) {
    const isTime = input(key).type === 'datetime-local';
    input(key).value = isTime ? plan[key].slice(0, 16).replace(' ', 'T') : plan[key];
  }
  input('one_each').checked = plan.one_each === 'on';
  byId('modes').replaceChildren(...blank.modes.split(', ').map((mode) => {
    const tick = {type: 'checkbox', value: mode, checked: plan.modes.includes(mode)};
    return make('label', 'tick', Object.assign(make('input', ''), tick), mode);
  }));
  byId('contest-title').textContent = id ? 'Change the contest' : 'A new contest';
  byId('starts-label').textContent = id ? 'Starts' : 'Starts (if empty, at once)';
  const before = readForm();
  onSubmit('contest-form', async () => {
    const changed = Object.entries(readForm()).filter(([key, value]) => value !== before[key]);
    const changes = Object.fromEntries(changed);
    if (await change('contest', () => ({id, changes}))) dialog('contest-dialog').close();
  });
  dialog('contest-dialog').showModal();
}

/** @type {(title: string, part: Part) => HTMLElement[]} */
function describePart(title, part) {
  const rows = part.winners.map((row) => roundRow(
    row, `${row.rank}. ${row.name}`,
    `${row.mode} · ticket ${row.ticket || 'none'} · ${row.proved ? 'proved by its replay' : ''}`,
    ...row.proved ? [] : [make('p', 'bad', `Not proved: ${row.doubt}`)]));
  return [
    make('h3', '', title),
    ...part.prize ? [make('p', '', `Prize: ${part.prize}`)] : [],
    make('p', part.final ? 'good' : 'wait', sentence(part.status)),
    rows.length ? make('ul', 'rows', ...rows) : make('p', 'note', 'Nobody has played.'),
  ];
}

/** @type {(contest: Contest) => HTMLElement[]} */
function describe({id, label, phase, plan, result, silent}) {
  const buttons = make('div', 'buttons', button('Change', () => openForm(id, plan)));
  if (phase !== 'over') {
    const words = phase === 'on' ? 'End it now' : 'Call it off';
    buttons.append(button(words, () => change('end-contest', () => ({id}))));
  }
  if (silent) {
    buttons.append(button(`Stop waiting for ${silent}`, () => change('stop-waiting', () => ({}))));
  }
  const state = {soon: 'has not begun', on: 'is on', over: 'is over'}[phase];
  const days = result ? [...result.days].reverse() : [];
  return [
    make('h2', '', `${label} ${state}`),
    make('p', '', `From ${plan.starts.slice(0, 16)} to ${plan.ends.slice(0, 16)}`),
    buttons,
    ...result ? describePart(result.final ? 'Winners' : 'Leaders', result) : [],
    ...days.flatMap((day) => describePart(`${day.day}`, day)),
  ];
}

export async function showContests() {
  /** @type {{blank: Plan, contests: Contest[]}} */
  const all = await load('contests.json');
  if (!isNews('contests', all)) return;
  blank = all.blank;
  byId('contests').replaceChildren(...all.contests.flatMap(describe));
  byId('new-contest').textContent = all.contests.length ? 'Add another contest' : 'Start a contest';
  byId('new-contest').onclick = () => openForm('', blank);
  byId('new-contest').hidden = false;
  if (byId('ticket-answer').children.length) await checkTicket();
}

/** @type {(prize: Prize) => HTMLElement} */
function describePrize(prize) {
  const what = `${prize.title}, place ${prize.rank} in ${prize.mode}`;
  if (!prize.proved) return make('p', 'bad', make('b', '', 'Not proved'), `: ${prize.doubt}`);
  if (!prize.final) {
    return make('p', 'wait', make('b', '', 'Not final yet'), `: ${what} (${prize.status})`);
  }
  return make('p', 'good', make('b', '', `Wins ${prize.prize}`.trim()), `: ${what}, proved`);
}

/** @type {(contest: string) => HTMLElement} */
const describeLoss = (contest) => make(
  'p', 'bad', make('b', '', 'Not a winning ticket'),
  contest ? ': other rounds scored more, or as much sooner'
    : ': no contest counts that mode at that time');

async function checkTicket() {
  const code = field('ticket-form', 'code').value;
  let answer;
  try {
    /** @type {{words: string, contest_id: string, prizes: Prize[]}[]} */
    const rounds = await load(`ticket.json?code=${encodeURIComponent(code)}`);
    answer = rounds.flatMap(({words, contest_id: contest, prizes}) => [
      ...prizes.length ? prizes.map(describePrize) : [describeLoss(contest)],
      make('p', '', words),
    ]);
  } catch (error) {
    answer = [make('p', 'bad', causeOf(error))];
  }
  // A late answer must not stand under another ticket.
  if (code === field('ticket-form', 'code').value) byId('ticket-answer').replaceChildren(...answer);
}

const clearAnswer = () => byId('ticket-answer').replaceChildren();
onSubmit('ticket-form', () => {
  clearAnswer();
  checkTicket();
});
field('ticket-form', 'code').oninput = clearAnswer;
