export { runScreen as direct } from "./screen.js";
