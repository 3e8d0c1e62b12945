// A beast that plays over a WebSocket, on Node 22 or later:  node bot.mjs INVITE_URL [NAME]
const STEPS = [13, 17, 7, 11, 8, 18, 6, 16];

/** Bite a weaker neighbour, or else eat, or else walk on. */
function choose(view) {
  const next = (wanted) => STEPS.find((cell) => view[cell] === wanted);
  return next("<") ?? next("*") ?? (view[13] === "." ? 13 : 17);
}

function fail(message) {
  console.error(message);
  process.exit(1);
}

const [invite, name = "Node beast"] = process.argv.slice(2);
if (!URL.canParse(invite)) fail("Give the match's link:  node bot.mjs INVITE_URL [NAME]");
const { origin, pathname, hash } = new URL(invite);
const match = origin.replace("http", "ws") + pathname.replace("/m/", "/api/matches/");
// A link to a seat plays that seat. An invite link takes a new one.
const token = new URLSearchParams(hash.slice(1)).get("seat");
const address = `${match}/wire?name=${encodeURIComponent(name)}`;
const socket = new WebSocket(address, token ? [`token.${token}`] : []);
let over = false;

socket.onopen = () => socket.send("Anmeldung!@");
socket.onerror = () =>
  fail("No match of Beast Arena answers at that link, or the connection was lost.");
socket.onclose = ({ reason }) =>
  over || fail(`The connection ended before the match did. ${reason}`);
socket.onmessage = ({ data }) => {
  const [energy, view] = data.split(";");
  over = view === "Ende";
  if (data === "Fehler@") fail("The match has no free seat.");
  else if (view === undefined) console.log("I am beast", data[0]);
  else if (over) console.log("The match is over. My energy:", energy);
  else if (view) socket.send(`${choose(view)}@`);
};
