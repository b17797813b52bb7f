<!--
  Stands an album's picture beside the screen in its slot, and takes those that are dropped on it.
  The slot is given the button that shows or adds one.
-->
<script setup lang="ts">
import { ImagePlus, Trash2 } from '@lucide/vue';
import { computed, h, ref, watch, type FunctionalComponent } from 'vue';
import { t } from '@/app/words';
import ActionMenu from '@/ui/ActionMenu.vue';
import { choosePictures, type Album } from './album';
import PictureDrop from './PictureDrop.vue';
import PicturesButton from './PicturesButton.vue';
import PictureViewer from './PictureViewer.vue';

const { album, ownCount } = defineProps<{ album: Album; ownCount: number; invitation: string }>();

/** Until the user says, a sheet's own pictures are shown and its tournament's are not. */
const isWanted = ref<boolean>();
watch(
  () => album.drops,
  () => (isWanted.value = true),
);
const picture = computed(() => ((isWanted.value ?? ownCount > 0) ? album.shown : undefined));

const button: FunctionalComponent = () =>
  h(PicturesButton, {
    count: ownCount,
    'aria-expanded': album.shown && picture.value !== undefined,
    onClick: () => (album.shown ? (isWanted.value = !picture.value) : choosePictures(album)),
  });
</script>

<template>
  <div class="beside" :class="{ open: picture }">
    <div class="screen"><slot :button /></div>
    <aside v-if="picture" class="stack tight" :aria-label="t('pictures.title')">
      <PictureViewer class="viewer" :album :picture>
        <ActionMenu
          compact
          :label="t('pictures.more')"
          :actions="[
            { label: t('pictures.add'), icon: ImagePlus, run: () => choosePictures(album) },
            { label: t('pictures.remove'), icon: Trash2, run: album.remove },
          ]"
        />
      </PictureViewer>
      <p v-if="picture.caption" class="muted one-line">{{ picture.caption }}</p>
      <slot name="below" :picture />
    </aside>
    <PictureDrop :album :invitation />
  </div>
</template>

<style scoped>
.beside,
.screen {
  min-width: 0;
  height: 100%;
}

.open {
  display: grid;
  grid-template: minmax(0, 1fr) / max(25rem, 30%) minmax(0, 1fr);
}

/* A long form scrolls, and the picture stays beside it. */
.open .screen {
  overflow: auto;
}

aside {
  order: -1;
  padding: var(--space-3) 0 var(--space-4) var(--space-4);
}

.viewer {
  flex: 1;
}

@media (width < 80rem), (height < 32rem) {
  .open {
    grid-template: 22rem auto / minmax(0, 1fr);
    height: auto;
  }

  aside {
    padding: var(--space-3) var(--space-5) 0;
  }
}
</style>
