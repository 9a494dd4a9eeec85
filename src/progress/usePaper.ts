import { useLayoutEffect } from 'preact/hooks';
import './paper.css';

/** For a screen that prints as a report. That restyles the whole page, which paper.css can only reach from its root. */
export function usePaper(): void {
  useLayoutEffect(() => {
    const { classList } = document.documentElement;
    classList.add('shows-report');
    return () => classList.remove('shows-report');
  }, []);
}
