// Shows the tab that the address names, and keeps it up to date while the page is in view.
import {showCabinets} from './cabinets.js';
import {byId, causeOf, complain, fetchOrFail, make} from './common.js';
import {showContests} from './contest.js';
import {showLook} from './look.js';
import {showScores} from './scores.js';

/** @type {Record<string, {show?: () => Promise<void>, seconds: number}>} */
const tabs = {
  scores: {show: showScores, seconds: 2},
  contest: {show: showContests, seconds: 6}, // Each time, the cabinet replays the winners' rounds.
  look: {show: showLook, seconds: 10},
  cabinets: {seconds: 3},
  figures: {seconds: 10},
};

const tabName = () => Object.keys(tabs).find((name) => location.hash === `#${name}`) || 'scores';
let timer = 0;

async function refresh() {
  const tab = tabs[tabName()];
  clearTimeout(timer);
  if (document.hidden) return;
  try {
    await Promise.all([showCabinets(), tab.show && tab.show()]);
    byId('offline').hidden = true;
  } catch (error) {
    byId('offline').textContent = causeOf(error);
    byId('offline').hidden = false;
  }
  clearTimeout(timer);
  timer = setTimeout(refresh, 1000 * tab.seconds);
}

function showTab() {
  for (const section of document.querySelectorAll('section')) {
    section.hidden = section.dataset.tab !== tabName();
  }
  for (const link of byId('tabs').querySelectorAll('a')) {
    if (link.hash === `#${tabName()}`) link.setAttribute('aria-current', 'page');
    else link.removeAttribute('aria-current');
  }
  refresh();
}

/**
 * Some phones' download managers do not know that the certificate has been accepted.
 * @param {HTMLAnchorElement} link
 */
async function download(link) {
  const file = URL.createObjectURL(await (await fetchOrFail(link.href)).blob());
  const name = link.download || link.pathname.slice(1);
  Object.assign(make('a', ''), {href: file, download: name}).click();
  setTimeout(() => URL.revokeObjectURL(file), 600000);
}

for (const link of byId('downloads').querySelectorAll('a')) {
  link.onclick = (event) => {
    event.preventDefault();
    download(link).catch(complain);
  };
}
for (const box of document.querySelectorAll('dialog')) {
  for (const each of box.querySelectorAll('.close')) {
    each.addEventListener('click', () => box.close());
  }
}
addEventListener('hashchange', showTab);
addEventListener('edited', refresh);
document.addEventListener('visibilitychange', refresh);
showTab();
