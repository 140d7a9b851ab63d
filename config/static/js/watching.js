import { goLive } from "./live.js";

goLive({ asksOnlyWhenQuiet: false });
