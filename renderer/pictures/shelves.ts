// Where an album's pictures are: in the club's file, or in the window until they have an owner.
import { computed, shallowRef, type Ref } from 'vue';
import type { NewPicture, Picture, PictureOwner } from '#club/pictures/pictures';
import { PICTURE_ADDRESS, PICTURE_LIMITS } from '#engine/pictures/vocabulary';
import { liveQuery } from '@/app/live-query';
import { notify } from '@/app/notices';
import { send } from '@/app/send';
import { t } from '@/app/words';
import { sizeOf } from './reading';

export interface ShownPicture extends Omit<Picture, 'digest' | 'tournamentId'> {
  readonly address: string;
}

export interface Shelf {
  /** Undefined until they are known. */
  readonly pictures: Readonly<Ref<readonly ShownPicture[] | undefined>>;
  /** How many one drop may bring. */
  room(): number;
  /** Gives the id of the first, unless they are refused. */
  put(pictures: NewPicture[]): Promise<number | undefined>;
  turn(pictureId: number, turns: number): unknown;
  remove(pictureId: number): unknown;
}

export function storedShelf(owner: PictureOwner): Shelf {
  const { data } = liveQuery('pictures.list', () => owner);
  return {
    pictures: computed(() =>
      data.value?.map((picture) => ({ ...picture, address: PICTURE_ADDRESS + picture.digest })),
    ),
    room: () => PICTURE_LIMITS.atOnce,
    async put(pictures) {
      const outcome = await send('pictures.add', { owner, pictures });
      if (!outcome.ok) return undefined;
      notify(t('pictures.added', { count: outcome.value.added }));
      return outcome.value.pictureIds[0];
    },
    turn: (pictureId, turns) => send('pictures.change', { pictureId, turns }),
    async remove(pictureId) {
      if ((await send('pictures.remove', { pictureId })).ok) notify(t('pictures.removed'));
    },
  };
}

export function looseShelf(): Shelf & { keepWith(tournamentId: number): Promise<void> } {
  const held = shallowRef<readonly (ShownPicture & NewPicture)[]>([]);
  let lastId = 0;
  return {
    pictures: held,
    room: () => PICTURE_LIMITS.atOnce - held.value.length,
    async put(pictures) {
      const added = await Promise.all(
        pictures.map(async (picture) => ({
          ...picture,
          ...{ id: ++lastId, matchId: null, turns: 0, caption: '', inYearbook: false },
          address: `data:image/jpeg;base64,${picture.bytes.toBase64()}`,
          ...(await sizeOf(new Blob([picture.bytes], { type: 'image/jpeg' }))),
        })),
      );
      held.value = [...held.value, ...added];
      return added[0]?.id;
    },
    turn(pictureId, turns) {
      held.value = held.value.map((each) => (each.id === pictureId ? { ...each, turns } : each));
    },
    remove(pictureId) {
      held.value = held.value.filter(({ id }) => id !== pictureId);
    },
    async keepWith(tournamentId) {
      const pictures = held.value.map(({ name, bytes, turns }) => ({
        name,
        bytes,
        turns,
        isPage: true,
      }));
      if (pictures.length > 0) await send('pictures.add', { owner: { tournamentId }, pictures });
    },
  };
}
