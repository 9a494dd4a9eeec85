import type { VNode } from 'preact';
import { Send } from '../../parcels/Send.tsx';
import { useStored } from '../../storage/useStored.ts';
import { fileStemOf } from '../export.ts';
import { packDecks } from '../pack.ts';

export function SendDeck({ id, category }: { id: string; category: string }): VNode | undefined {
  const parcel = useStored(
    [],
    async (tables) => ({ kind: 'deck' as const, body: await packDecks(tables, [id]) }),
    [id],
  );
  return parcel && <Send parcel={parcel} fileName={`pocket-playroom-${fileStemOf(category)}`} />;
}
