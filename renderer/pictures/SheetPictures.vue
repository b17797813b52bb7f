<!--
  Stands a sheet's photograph beside the screen in its slot, and takes those that are dropped on it.
  The slot is given the button that shows or adds one.
-->
<script setup lang="ts">
import { ImagePlus, Paperclip, Trash2 } from '@lucide/vue';
import { computed, h, ref, type FunctionalComponent } from 'vue';
import { send } from '@/app/send';
import { t } from '@/app/words';
import ActionMenu from '@/ui/ActionMenu.vue';
import AppButton from '@/ui/AppButton.vue';
import { choosePictures, removePicture, useAlbum } from './album';
import PictureDrop from './PictureDrop.vue';
import PicturesButton from './PicturesButton.vue';
import PictureViewer from './PictureViewer.vue';

const { matchId } = defineProps<{ matchId: number }>();

/** Until the user says, a sheet's own pictures are shown and its tournament's are not. */
const isWanted = ref<boolean>();
const album = useAlbum({ matchId }, () => (isWanted.value = true));
const ownCount = computed(() => album.pictures?.filter((each) => each.matchId).length ?? 0);
const picture = computed(() => ((isWanted.value ?? ownCount.value > 0) ? album.shown : undefined));

const button: FunctionalComponent = () =>
  h(PicturesButton, {
    count: ownCount.value,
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
            { label: t('pictures.remove'), icon: Trash2, run: () => removePicture(album) },
          ]"
        />
      </PictureViewer>
      <p v-if="picture.caption" class="muted one-line">{{ picture.caption }}</p>
      <AppButton
        v-if="picture.matchId === null"
        :icon="Paperclip"
        @click="send('pictures.giveToSheet', { pictureId: picture.id, matchId })"
      >
        {{ t('pictures.giveToSheet') }}
      </AppButton>
    </aside>
    <PictureDrop :album :invitation="t('pictures.drop.sheet')" />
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
