// Every way in which a session ends leads to the page that loads this.

import { forgetCopy } from "./copy.js";

forgetCopy();
