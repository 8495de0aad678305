// The live feed: it notices a lost connection, says so, and makes a new one.

import { deadline } from "./deadline.js";

const SILENCE_MS = 8000;
const FIRST_WAIT_MS = 250;
const LONGEST_WAIT_MS = 3000;
const LOST = "Connection lost. What you see may be out of date. Trying again.";
const LOCKED_OUT = "This page's key is out of date. Open the address that Tableside printed.";

// A refused WebSocket does not say why.
async function cause() {
  try {
    const response = await fetch("/", { method: "HEAD", signal: deadline(SILENCE_MS) });
    return response.status === 403 ? LOCKED_OUT : LOST;
  } catch {
    return LOST;
  }
}

export function follow({ onBoard, onConnect, onLoss }) {
  let socket, timer;
  let wait = FIRST_WAIT_MS;
  let connected = false;

  function after(ms, job) {
    clearTimeout(timer);
    timer = setTimeout(job, ms);
  }

  function drop() {
    if (socket) {
      socket.onmessage = socket.onclose = null;
      socket.close();
    }
    socket = null;
  }

  function lose() {
    drop();
    if (connected) onLoss(LOST);
    else cause().then((why) => connected || onLoss(why));
    connected = false;
    after(wait, connect);
    wait = Math.min(2 * wait, LONGEST_WAIT_MS);
  }

  function connect() {
    drop();
    socket = new WebSocket(`ws://${location.host}/live`);
    socket.onclose = lose;
    socket.onmessage = ({ data }) => {
      after(SILENCE_MS, lose);
      wait = FIRST_WAIT_MS;
      if (!connected) onConnect();
      connected = true;
      const board = JSON.parse(data);
      if (board.view || board.trouble) onBoard(board);
    };
    after(SILENCE_MS, lose);
  }

  // A phone that wakes should not sit out the wait.
  const hurry = () => connected || connect();
  addEventListener("online", hurry);
  document.addEventListener("visibilitychange", () => document.hidden || hurry());
  connect();
}
