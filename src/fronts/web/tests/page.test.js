// One file, so that all tests share one server and one browser.
import "./combat.js";
import "./cards.js";
import "./review.js";
import "./coins.js";
import "./rectangle.js";
import "./fronts.js";
import "./package.js";
import "./firefox.js";
