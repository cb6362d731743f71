import {
  byId, change, complain, fetchOrFail, field, isNews, load, make, onSubmit, sentence, toast,
} from './common.js';

/**
 * @typedef {object} Look
 * @property {string} title
 * @property {string} language
 * @property {string} preset
 * @property {boolean} logo
 * @property {boolean} slides
 * @property {boolean} upright
 * @property {Record<string, string>} colours
 * @property {Record<string, string>} languages
 * @property {Record<string, string>} presets
 */

const UPLOAD_LIMIT = 12 << 20, SLIDE_LIMIT = 12;
const upright = /** @type {HTMLInputElement} */ (byId('upright'));

/** @type {Record<string, string>} What has been chosen, and not yet applied. */
let changes = {};
/** The choices that the cabinet has yet to answer. An earlier answer must not undo a later one. */
let unanswered = 0;

/** @type {(name: string) => HTMLInputElement} */
const input = (name) => field('look-form', name);

/** @type {(name: string, choices: Record<string, string>, chosen: string) => void} */
function fillSelect(name, choices, chosen) {
  const all = chosen in choices ? choices : {[chosen]: 'Your own', ...choices};
  input(name).replaceChildren(
    ...Object.entries(all).map(([value, title]) => new Option(sentence(title), value)));
  input(name).value = chosen;
}

/** @type {(look: Look) => void} */
function fillForm(look) {
  if (!byId('colours').children.length) {
    upright.checked = look.upright;
    byId('colours').append(...Object.keys(look.colours).map((name) => make(
      'label', '', sentence(name.replace('_', ' ')),
      Object.assign(make('input', ''), {type: 'color', name}))));
  }
  if (document.activeElement !== input('title')) input('title').value = look.title;
  fillSelect('language', look.languages, look.language);
  fillSelect('preset', look.presets, look.preset);
  for (const [name, colour] of Object.entries(look.colours)) input(name).value = colour;
  const mended = Object.keys(look.colours).filter(
    (name) => name in changes && changes[name] !== look.colours[name]);
  byId('mended').textContent = mended.length
    ? `Not as you chose, since something would be hidden: ${mended.join(', ')}. ` +
      'Start from a set of colours that is nearer to yours.' : '';
  byId('no-logo').toggleAttribute('disabled', !look.logo);
  byId('no-slides').toggleAttribute('disabled', !look.slides);
  byId('discard').toggleAttribute('disabled', !Object.keys(changes).length);
}

/**
 * The cabinet draws one at a time, and would keep the next choice waiting behind all four.
 * @type {(look: Look, query: string) => Promise<void>}
 */
async function showScreens(look, query) {
  const names = ['title', 'round', 'table', look.slides ? 'slide' : 'modes'];
  const images = names.map((name) => Object.assign(new Image(), {alt: `The ${name} screen`}));
  const options = `${query}${upright.checked ? '&upright=1' : ''}&at=${Date.now()}`;
  byId('screens').className = upright.checked ? 'upright' : '';
  byId('screens').replaceChildren(...images);
  for (const [index, image] of images.entries()) {
    if (!image.isConnected) return;
    await new Promise((resolve) => {
      image.onload = image.onerror = resolve;
      image.src = `screen.png?name=${names[index]}&${options}`;
    });
  }
}

export async function showLook() {
  const asked = JSON.stringify(changes), query = `changes=${encodeURIComponent(asked)}`;
  /** @type {Look} */
  const look = await load(`look.json?${query}`);
  if (asked !== JSON.stringify(changes) || unanswered > 1) return;
  if (!isNews('look', [look, asked, upright.checked])) return;
  fillForm(look);
  showScreens(look, query);
}

/** @type {(chosen: Record<string, string>) => Promise<void>} */
async function choose(chosen) {
  const before = changes;
  changes = chosen;
  try {
    await showLook();
  } catch (error) {
    changes = before;
    isNews('look', null);
    await complain(error);
  }
}

/** @type {(files: File[]) => Promise<string>} */
async function upload(files) {
  const random = crypto.getRandomValues(new Uint8Array(8));
  const set = [...random].map((byte) => byte.toString(16).padStart(2, '0')).join('');
  if (files.length > SLIDE_LIMIT) throw new Error(`There can be ${SLIDE_LIMIT} slides at most.`);
  for (const [index, file] of files.entries()) {
    // A browser that is refused in the middle of sending does not read the reason.
    if (file.size > UPLOAD_LIMIT) throw new Error(`${file.name} is over 12 MB; save it smaller.`);
    toast(`Sending ${file.name}`);
    await fetchOrFail(`upload?set=${set}&number=${index + 1}`, {
      method: 'POST',
      headers: {'Content-Type': file.type === 'image/png' ? file.type : 'image/jpeg'},
      body: file,
    }).catch((error) => {
      throw new Error(`${file.name}: ${error.message}`);
    });
  }
  return set;
}

/** @type {(picker: HTMLInputElement) => Promise<void>} */
async function takeFiles(picker) {
  try {
    const files = [...picker.files || []];
    const set = files.length ? await upload(files) : '';
    if (set) await choose({...changes, [picker.name]: set});
  } catch (error) {
    picker.value = '';
    await complain(error);
  }
}

function discard() {
  input('logo').value = input('slides').value = '';
  isNews('look', null);
  return choose({});
}

/** So that Apply waits for a picture that is still on its way. */
let latest = Promise.resolve();

byId('look-form').onchange = (event) => {
  const target = /** @type {HTMLInputElement} */ (event.target), {name, value} = target;
  unanswered++;
  latest = latest.then(() => {
    if (target.type === 'file') return takeFiles(target);
    // A set of colours replaces any that were chosen one by one.
    const kept = Object.entries(changes).filter(
      ([key]) => name !== 'preset' || input(key).type !== 'color');
    return choose(Object.fromEntries(name ? [...kept, [name, value]] : kept));
  }).finally(() => unanswered--);
};
for (const name of ['logo', 'slides']) {
  byId(`no-${name}`).onclick = () => {
    input(name).value = '';
    choose({...changes, [name]: ''});
  };
}
byId('discard').onclick = discard;
byId('reset-look').onclick = async () => {
  if (await change('look', () => ({changes: {reset: true}}))) discard();
};
onSubmit('look-form', async () => {
  toast('Waiting for the cabinet…', 600);
  await latest;
  if (await change('look', () => ({changes}))) discard();
});
