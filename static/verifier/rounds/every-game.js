// For pages that check receipts of any game. Each module adds itself to those that are known.

import "./bubble.js";
import "./endgame.js";
import "./hilo.js";
import "./keno.js";
