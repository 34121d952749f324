// The page's script is the text of these functions, so none may use a value from outside itself.
export { drawFlameGraph } from './flame-graph';
export { startPage } from './start-page';
