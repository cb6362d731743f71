import {
  button, byId, change, dialog, field, isNews, load, make, onSubmit, toMinute,
} from './common.js';

/**
 * @typedef {object} Round
 * @property {string} id
 * @property {string} name
 * @property {number} score
 * @property {number} rank
 * @property {string} mode
 * @property {string | null} date
 * @property {string | null} cabinet
 * @property {string | null} ticket
 */

const search = /** @type {HTMLInputElement} */ (byId('find'));

/** @type {(round: Round) => string} */
const factsOf = (round) =>
  [round.mode, toMinute(round.date), round.cabinet].filter(Boolean).join(' · ');

/** @param {Round} round */
export function openRound(round) {
  const box = dialog('round-dialog'), newName = field('round-form', 'new_name');
  /** @type {(route: string) => () => Promise<void>} */
  const edit = (route) => async () => {
    const details = {id: round.id, name: round.name, new_name: newName.value};
    if (await change(route, () => details)) box.close();
  };
  byId('round-title').textContent = `${round.name}, ${round.score}`;
  byId('round-facts').textContent = `${factsOf(round)} · ticket ${round.ticket || 'none'}`;
  newName.value = '';
  onSubmit('round-form', edit('rename'));
  for (const route of ['rename-all', 'remove', 'remove-all', 'block']) {
    byId(route).onclick = edit(route);
  }
  box.showModal();
  byId('rename').focus(); // The keyboard would hide the other buttons.
}

/** @type {(round: Round, title: string, facts: string, ...more: Node[]) => HTMLElement} */
export function roundRow(round, title, facts, ...more) {
  const row = button('', () => openRound(round));
  row.append(make('b', '', title), make('b', '', `${round.score}`), make('small', '', facts));
  return make('li', '', row, ...more);
}

export async function showScores() {
  const typed = search.value.trim();
  /** @type {{rounds: Round[], more: boolean, blocked: string[], last_edit: string}} */
  const list = await load(`rounds.json?find=${encodeURIComponent(typed)}`);
  if (typed !== search.value.trim() || !isNews('scores', [typed, list])) return;
  byId('rounds-heading').textContent = typed ? 'Rounds found' : 'Latest rounds';
  byId('rounds').replaceChildren(
    ...list.rounds.map((round) => roundRow(round, round.name, factsOf(round))));
  byId('rounds-note').textContent = list.more ? 'These are the latest 50. Search to find others.'
    : list.rounds.length ? 'Tap a round to rename or remove it.' : 'There are none.';
  byId('undo').hidden = !list.last_edit;
  byId('undo').textContent = `Undo ${list.last_edit}`;
  byId('blocked').replaceChildren(...list.blocked.map(
    (name) => button(`Allow ${name}`, () => change('block', () => ({name, allow: true})))));
}

let typing = 0;
search.oninput = () => {
  clearTimeout(typing);
  typing = setTimeout(() => dispatchEvent(new Event('edited')), 300);
};
byId('undo').onclick = () => change('undo', () => ({}));
onSubmit('block-form', async () => {
  const name = field('block-form', 'name');
  if (await change('block', () => ({name: name.value}))) name.value = '';
});
