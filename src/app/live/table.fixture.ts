import { effect } from '@preact/signals';
import { newNetwork } from '../../live/network.fixture';
import { newPhone } from '../phones.fixture';

/** Lets time pass and every phone finish what it does by itself. */
export async function settle(table, milliseconds = 0) {
  table.network.run(milliseconds);
  for (let sent = -1; sent !== table.sent(); ) {
    sent = table.sent();
    for (const phone of table.phones) {
      await phone.inboxAtRest();
      await phone.enqueue(async () => undefined);
    }
    table.network.run();
  }
}

/** A GM, and a phone for each of `heroes`, which maps a name (also its id) to a class. Each has 100 gold. */
export async function tableOf(heroes, seed = 1) {
  const network = newNetwork(seed);
  const gm = await newPhone();
  gm.hostTable();
  const table = {
    network,
    phones: [gm],
    cables: [],
    sent: () => table.cables.reduce((all, cable) => all + cable.sent, 0),
  };
  for (const [name, heroClass] of Object.entries(heroes)) {
    const phone = await newPhone();
    const plan = { name, class: heroClass, race: 'human', level: 1, gold: 100 };
    await phone.act({ on: 'creature', actor: name, type: 'create', plan });
    phone.joinTable(gm.invitation(), [name]);
    table.cables[table.phones.push(phone) - 1] = network.connect(gm, phone);
  }
  for (const phone of table.phones) network.clocks.add(phone);
  await settle(table);
  return table;
}

/** The phone's page is closed and opened again: whatever it had not saved is gone. It is not connected yet. */
export async function reload(table, seat) {
  const old = table.phones[seat];
  await old.inboxAtRest();
  await old.enqueue(async () => undefined);
  await old.rememberTable();
  old.disk.full = true;
  old.suspendTable();
  table.network.clocks.delete(old);
  const phone = await newPhone(old);
  await phone.resumeTable();
  table.phones[seat] = phone;
  table.network.clocks.add(phone);
  return phone;
}

export function reconnect(table, seat) {
  table.cables[seat].close();
  table.cables[seat] = table.network.connect(table.phones[0], table.phones[seat]);
}

/** Acts with real dice, and answers each question from a list: a string is a choice, and a number a die or a count. */
export async function does(phone, action, ...answers) {
  await phone.prefer('tableDice', true);
  const stop = effect(() => {
    const { request, reply } = phone.question.value ?? {};
    if (!request) return;
    const answer = answers.shift();
    if (answer === undefined) reply('cancel');
    else if (typeof answer === 'string') reply({ chosen: answer.split(',') });
    else if (Array.isArray(answer)) reply({ faces: answer });
    else reply(request.kind === 'dice' && request.count === 1 ? { faces: [answer] } : { total: answer });
  });
  const done = await (typeof action === 'function'
    ? action()
    : phone.act({ on: action.actor ? 'creature' : 'fight', ...action }));
  stop();
  return done;
}
