import type { ComponentType, FunctionComponent } from 'preact';
import { useLoaded } from './useLoaded.ts';

/** A component whose code is downloaded when it is first shown. */
export function lazy<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): FunctionComponent<Props> {
  return (props) => {
    const Loaded = useLoaded(load);
    return Loaded && <Loaded {...props} />;
  };
}

/** The same for a component that a screen can do without, if its code cannot be fetched. */
export function optional<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): FunctionComponent<Props> {
  return lazy(() => load().catch(() => () => null));
}
