// node server.js FOLDER --port N. The folder holds board.json, and gets the games' files.

process.env.NODE_ENV = "production";

const path = require("node:path");
const { FlatFile, Server } = require("boardgame.io/server");
const { race } = require("./race.js");

const [folder, , port] = process.argv.slice(2);

// With its write queue on, node-persist holds every write back for up to a second.
class UnqueuedFlatFile extends FlatFile {
  async connect() {
    await this.games.init({ dir: this.dir, writeQueue: false });
  }
}

const { app, db } = Server({
  games: [race(require(path.join(folder, "board.json")))],
  db: new UnqueuedFlatFile({ dir: path.join(folder, "games") }),
  origins: [`http://127.0.0.1:${port}`],
});

// Its own `run` would listen on every interface.
db.connect().then(() => app.listen(Number(port), "127.0.0.1"));
process.stdin.on("end", () => process.exit(1)).resume();
