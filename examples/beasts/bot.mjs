// A beast that plays over a WebSocket, on Node 22 or later:  node bot.mjs INVITE_URL [NAME]
const STEPS = [13, 17, 7, 11, 8, 18, 6, 16];

/** Bite a weaker neighbour, or else eat, or else walk on. */
function choose(view) {
  const next = (wanted) => STEPS.find((cell) => view[cell] === wanted);
  return next("<") ?? next("*") ?? (view[13] === "." ? 13 : 17);
}

const [invite, name = "Node beast"] = process.argv.slice(2);
const { origin, pathname, hash } = new URL(invite);
const match = origin.replace("http", "ws") + pathname.replace("/m/", "/api/matches/");
// A link to a seat plays that seat. An invite link takes a new one.
const token = new URLSearchParams(hash.slice(1)).get("seat");
const address = `${match}/wire?name=${encodeURIComponent(name)}`;
const socket = new WebSocket(address, token ? [`token.${token}`] : []);

socket.onopen = () => socket.send("Anmeldung!@");
socket.onerror = () => console.error("No match of Beast Arena answers at that link.");
socket.onmessage = ({ data }) => {
  const [energy, view] = data.split(";");
  if (data === "Fehler@") {
    console.error("The match has no free seat.");
    socket.close();
  } else if (view === undefined) console.log("I am beast", data[0]);
  else if (view === "Ende") console.log("The match is over. My energy:", energy);
  else if (view) socket.send(`${choose(view)}@`);
};
