// What the tabs share. Text from the cabinet only ever goes into the page as text nodes.

/** @type {(id: string) => HTMLElement} */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {(id: string) => HTMLDialogElement} */
export const dialog = (id) => /** @type {HTMLDialogElement} */ (byId(id));

/** @type {(form: string, name: string) => HTMLInputElement} */
export const field = (form, name) =>
  /** @type {HTMLInputElement} */ (byId(form).querySelector(`[name=${name}]`));

/** @type {(tag: string, className: string, ...inside: (Node | string)[]) => HTMLElement} */
export function make(tag, className, ...inside) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...inside);
  return element;
}

/** @type {(text: string) => string} */
export const sentence = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @type {(date: string | null) => string} */
export const toMinute = (date) => (date || '').slice(0, 16).replace('T', ' ');

/** @type {(error: unknown) => string} */
export const causeOf = (error) =>
  sentence(error instanceof Error ? error.message : String(error));

/**
 * @param {string} address
 * @param {RequestInit} [options]
 */
export async function fetchOrFail(address, options) {
  const response = await fetch(address, options).catch(() => {
    throw new Error('The cabinet does not answer. Is this phone still on its network?');
  });
  if (!response.ok) throw new Error(await response.text());
  return response;
}

/** @type {(address: string) => Promise<any>} */
export const load = async (address) => (await fetchOrFail(address)).json();

/** @type {Map<string, string>} */
const shown = new Map();

/**
 * So that what has not changed is left alone under a finger.
 * @type {(place: string, data: unknown) => boolean}
 */
export function isNews(place, data) {
  const before = shown.get(place);
  shown.set(place, JSON.stringify(data));
  return shown.get(place) !== before;
}

let toastTimer = 0;

/** @param {string} text */
export function toast(text, seconds = 4) {
  byId('toast').textContent = text;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => byId('toast').replaceChildren(), 1000 * seconds);
}

/** @type {(title: string, text: string, isQuestion: boolean) => Promise<boolean>} */
function ask(title, text, isQuestion) {
  const box = dialog('question');
  const lines = text.trim().split('\n').map((line) => make('p', '', sentence(line)));
  byId('question-title').textContent = title;
  byId('question-text').replaceChildren(...lines);
  byId('no').textContent = isQuestion ? 'Cancel' : 'Close';
  byId('yes').hidden = !isQuestion;
  byId('yes').onclick = () => box.close('yes');
  box.returnValue = '';
  if (!box.open) box.showModal();
  byId('no').focus();
  return new Promise((resolve) => {
    // A complaint may take the place of a question, which must still get its answer.
    box.addEventListener('close', () => resolve(box.returnValue === 'yes'), {once: true});
  });
}

/** @type {(error: unknown, title?: string) => Promise<boolean>} */
export const complain = (error, title = 'Not done') => ask(title, causeOf(error), false);

let busy = false;

/**
 * Asks the cabinet what the change would do, and the operator whether to do that.
 * @type {(route: string, details: () => object) => Promise<boolean>}
 */
export async function change(route, details) {
  if (busy) return false;
  busy = true;
  let agreed = '';
  try {
    for (let title = 'Go ahead?'; ; title = 'Things have changed meanwhile. Go ahead?') {
      toast('Waiting for the cabinet…', 600);
      const response = await fetchOrFail(route, {
        method: 'POST',
        headers: {'Content-Type': 'application/json'},
        body: JSON.stringify({...details(), agreed}),
      }).finally(() => toast(''));
      const answer = await response.json();
      if (answer.done) break;
      if (!await ask(title, answer.says, true)) return false;
      agreed = answer.says;
    }
    toast('Done');
    return true;
  } catch (error) {
    return await complain(error, agreed ? 'This may not have been done' : 'Not done');
  } finally {
    busy = false;
    dispatchEvent(new Event('edited'));
  }
}

/** @type {(form: string, action: () => unknown) => void} */
export function onSubmit(form, action) {
  byId(form).onsubmit = (event) => {
    event.preventDefault();
    action();
  };
}

/** @type {(label: string, action: () => unknown) => HTMLElement} */
export function button(label, action) {
  const made = make('button', '', label);
  made.onclick = action;
  return made;
}
