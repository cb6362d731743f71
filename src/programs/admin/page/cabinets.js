import {byId, change, isNews, load, make, sentence, toMinute} from './common.js';

/**
 * @typedef {object} Cabinet
 * @property {string} name
 * @property {string} last_seen
 * @property {number} plays
 * @property {string | null} fault
 * @property {boolean} silent
 * @property {number} clock_ahead
 * @property {string} version
 *
 * @typedef {object} Venue
 * @property {string} name
 * @property {string} time
 * @property {number} seconds
 * @property {number} utc_offset
 * @property {Record<string, string>} warnings
 * @property {Cabinet[]} cabinets
 */

const WRONG_CLOCK_SECONDS = 120;

/** @type {(venue: Venue) => string} */
function doubtAbout(venue) {
  const differs = Math.abs(venue.seconds - Date.now() / 1000) > WRONG_CLOCK_SECONDS ||
    venue.utc_offset !== -60 * new Date().getTimezoneOffset();
  if (differs) return `The cabinet's time or zone is not this phone's. It says ${venue.time}.`;
  return venue.warnings.clock ? 'Nobody has confirmed the cabinet\'s time.' : '';
}

/** @type {(venue: Venue, cabinet: Cabinet) => HTMLElement} */
function describe(venue, cabinet) {
  const clock = new Date(1000 * (venue.seconds + venue.utc_offset + cabinet.clock_ahead));
  const heard = cabinet.silent ? `last heard ${toMinute(cabinet.last_seen)}`
    : `its clock says ${toMinute(clock.toISOString())}`;
  const facts = `${cabinet.plays} plays · ${heard} · version ${cabinet.version}`;
  return make('li', '', make(
    'div', '', make('b', '', cabinet.name), cabinet.fault ? 'Needs you' : 'All is well',
    make('small', '', facts), cabinet.fault ? make('p', 'bad', sentence(cabinet.fault)) : ''));
}

/** @type {(warning: [string, string]) => HTMLElement} */
function describeWarning([kind, words]) {
  const text = kind === 'scores' ? `Scores are not being saved. ${words}`
    : kind === 'backup' ? 'The stick is too full or damaged for its backup. Download one here.'
      : sentence(words);
  return make('p', 'bad', text);
}

/** Every tab shows the cabinet's name and time, and any doubt about that. */
export async function showCabinets() {
  /** @type {Venue} */
  const venue = await load('cabinets.json');
  const faults = venue.cabinets.some((cabinet) => cabinet.fault) ||
    Object.keys(venue.warnings).some((kind) => kind !== 'clock');
  byId('cabinet-name').textContent = venue.name;
  byId('cabinet-time').textContent = venue.time;
  byId('clock-words').textContent = doubtAbout(venue);
  byId('clock-doubt').hidden = !doubtAbout(venue);
  byId('cabinets-link').textContent = faults ? 'Cabinets (!)' : 'Cabinets';
  if (!isNews('cabinets', [venue.time, venue.warnings, venue.cabinets])) return;
  byId('warnings').replaceChildren(...Object.entries(venue.warnings).map(describeWarning));
  byId('peers').replaceChildren(...venue.cabinets.map((cabinet) => describe(venue, cabinet)));
  if (!venue.cabinets.length) {
    byId('peers').append(make('li', '', make('div', '', `${venue.name} is linked to no others.`)));
  }
}

for (const each of document.querySelectorAll('.set-clock')) {
  each.addEventListener('click', () => change('clock', () => ({
    seconds: Math.round(Date.now() / 1000),
    zone: Intl.DateTimeFormat().resolvedOptions().timeZone,
  })));
}
