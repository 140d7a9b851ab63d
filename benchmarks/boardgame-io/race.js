// The race in practice mode: throws, squares, boots, and a question between turns or on request.
// Its questions are plain times tables, with no levels, hints or opening throws.

const { ActivePlayers, INVALID_MOVE } = require("boardgame.io/core");

const MOST_BOOTS = 3;

function ask(seat, occasion, random) {
  const [a, b] = [random.Die(12), random.Die(12)];
  seat.question = { occasion, prompt: `${a} × ${b}`, answer: String(a * b), tries: 0 };
}

function race(board) {
  const playing = (seat) => seat.square < board.squares;

  function endTurn(G, random) {
    const seat = G.seats[G.current];
    const again = G.again && !seat.waits && playing(seat);
    G.phase = "throw";
    G.again = false;
    if (again) return;
    if (!seat.question) ask(seat, "turn", random);
    if (G.seats.filter(playing).length < 2) for (const each of G.seats) each.square = board.start;
    for (;;) {
      G.current = (G.current + 1) % G.seats.length;
      const next = G.seats[G.current];
      if (next.waits) next.waits -= 1;
      else if (playing(next)) return;
    }
  }

  function undergo(G, effect = {}) {
    const seat = G.seats[G.current];
    seat.square = effect.go_to ?? seat.square + (effect.by ?? 0);
    seat.waits += effect.wait ?? 0;
    G.again ||= Boolean(effect.again);
  }

  function walk(G, steps, random) {
    const seat = G.seats[G.current];
    if (steps && seat.square + steps <= board.squares) {
      seat.square += steps;
      const square = board.special[seat.square];
      if (square?.ask) {
        G.phase = "square";
        return ask(seat, "square", random);
      }
      undergo(G, square?.effect);
    }
    endTurn(G, random);
  }

  const mayMove = (G, playerID, phase) => Number(playerID) === G.current && G.phase === phase;
  const moves = {
    throw({ G, playerID, random }) {
      if (!mayMove(G, playerID, "throw")) return INVALID_MOVE;
      G.die = random.D6();
      G.again = board.six_again && G.die === 6;
      if (G.seats[playerID].boots) G.phase = "boot";
      else walk(G, G.die, random);
    },
    boot({ G, playerID, random }, change) {
      if (!mayMove(G, playerID, "boot") || ![-1, 0, 1].includes(change)) return INVALID_MOVE;
      G.seats[playerID].boots -= Math.abs(change);
      walk(G, G.die + change, random);
    },
    answer({ G, playerID, random }, typed) {
      const seat = G.seats[playerID];
      if (!seat.question) return INVALID_MOVE;
      const { occasion, answer } = seat.question;
      const [right, tries] = [typed === answer, ++seat.question.tries];
      if (!right && tries === 1 && occasion !== "square") return;
      seat.question = null;
      seat.feedback = { right, answer };
      if (right && tries === 1 && occasion === "turn") seat.boots = Math.min(seat.boots + 1, MOST_BOOTS);
      if (occasion === "square") {
        undergo(G, board.special[seat.square].ask[right ? "right" : "wrong"]);
        endTurn(G, random);
      }
    },
    dismiss({ G, playerID }) {
      G.seats[playerID].feedback = null;
    },
    more({ G, playerID, random }) {
      if (G.seats[playerID].question) return INVALID_MOVE;
      ask(G.seats[playerID], "extra", random);
    },
  };

  return {
    name: "race",
    disableUndo: true,
    setup: ({ ctx }) => ({
      current: 0,
      phase: "throw",
      die: null,
      again: false,
      seats: ctx.playOrder.map(() => ({ square: board.start, waits: 0, boots: 0, question: null, feedback: null })),
    }),
    // Pupils answer out of turn, so everyone is always active and the race keeps its own order.
    turn: { activePlayers: ActivePlayers.ALL },
    moves: Object.fromEntries(
      Object.entries(moves).map(([name, move]) => [name, { move, client: false, ignoreStaleStateID: true }]),
    ),
    playerView: ({ G, playerID }) => ({
      ...G,
      seats: G.seats.map(({ question, feedback, ...seat }, index) =>
        String(index) === playerID ? { ...seat, feedback, prompt: question?.prompt } : seat,
      ),
    }),
  };
}

module.exports = { race };
