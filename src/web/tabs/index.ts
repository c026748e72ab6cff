import { arrays } from "./arrays.tsx";
import { cards } from "./cards.tsx";
import { grocery } from "./grocery.tsx";
import { letter } from "./letter.tsx";
import { translate } from "./translate.tsx";
import { ubbi } from "./ubbi.tsx";
import { uno } from "./uno.tsx";

export const TABS = [uno, ubbi, arrays, cards, letter, grocery, translate];
