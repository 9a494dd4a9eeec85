// All that @xstate/react asks of React; vite.config.ts gives it this. preact/compat would add 4 kB to every game.

export { createContext, createElement } from 'preact';
export * from 'preact/hooks';
