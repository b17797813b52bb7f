import { computed, reactive, ref, shallowRef, watch } from 'vue';
import type { NewPicture } from '#club/pictures/pictures';
import { useAppStore } from '@/app/store';
import { t } from '@/app/words';
import { Unfit } from './drawing';
import { picturesIn } from './reading';
import type { Shelf, ShownPicture } from './shelves';

/** The pictures of a tournament or of a sheet, and the one of them that is shown. */
export interface Album {
  /** Undefined until they are known. */
  readonly pictures: readonly ShownPicture[] | undefined;
  readonly shown: ShownPicture | undefined;
  /** Counts the drops that were taken. */
  readonly drops: number;
  readonly position: number;
  /** The file that is being read. */
  readonly reading: string | undefined;
  /** Why each of the last files that were refused was, by name. */
  readonly refusals: readonly string[];
  dismiss(): void;
  show(position: number): void;
  add(files: readonly File[]): Promise<void>;
  /** These two are for the picture that is shown. */
  turn(): unknown;
  remove(): unknown;
}

export function useAlbum(shelf: Shelf): Album {
  const app = useAppStore();
  const { pictures } = shelf;
  const drops = ref(0);
  const position = ref(0);
  const shown = computed(() => pictures.value?.[position.value]);
  const reading = ref<string>();
  const refusals = shallowRef<readonly string[]>([]);
  let adding = Promise.resolve();

  // The same picture stays in view, or else the one that takes its place.
  watch(
    pictures,
    (now = [], before) => {
      const index = now.findIndex(({ id }) => id === before?.[position.value]?.id);
      position.value = index >= 0 ? index : Math.max(0, Math.min(position.value, now.length - 1));
    },
    { flush: 'sync' },
  );

  async function store(files: readonly File[], clubPath: string | undefined): Promise<void> {
    const read: NewPicture[] = [];
    const refused: string[] = [];
    for (const file of files) {
      reading.value = file.name;
      try {
        read.push(...(await picturesIn(file, shelf.room() - read.length)));
      } catch (error) {
        const { reason, params } = error instanceof Unfit ? error : new Unfit('unreadable');
        refused.push(t(`pictures.errors.${reason}`, { ...params, name: file.name }));
      }
    }
    // The owner's id would mean something else in a club that was opened meanwhile.
    const isWanted = read.length > 0 && app.club?.path === clubPath;
    const firstId = isWanted ? await shelf.put(read) : undefined;
    reading.value = undefined;
    refusals.value = [...refusals.value, ...refused];
    if (firstId === undefined) return;
    position.value = Math.max(0, pictures.value?.findIndex(({ id }) => id === firstId) ?? 0);
    drops.value++;
  }

  return reactive({
    pictures,
    shown,
    drops,
    turn: () => shown.value && shelf.turn(shown.value.id, (shown.value.turns + 1) % 4),
    remove: () => shown.value && shelf.remove(shown.value.id),
    position,
    reading,
    refusals,
    dismiss: () => void (refusals.value = []),
    show: (index: number) => void (position.value = index),
    add(files: readonly File[]) {
      const clubPath = app.club?.path;
      return (adding = adding.then(() => store(files, clubPath)));
    },
  });
}

/** Opens the system's dialog. The window gets the files' bytes, and never their paths. */
export function choosePictures(album: Album): void {
  const input = document.createElement('input');
  Object.assign(input, { type: 'file', multiple: true, accept: '.jpg,.jpeg,.png,.pdf' });
  input.onchange = () => void album.add([...(input.files ?? [])]);
  input.click();
}
