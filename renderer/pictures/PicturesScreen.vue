<!-- All the pictures of a tournament and of its sheets. -->
<script setup lang="ts">
import { ImagePlus, ScrollText, Trash2 } from '@lucide/vue';
import { ref, watch } from 'vue';
import type { PictureChange } from '#club/pictures/pictures';
import { PICTURE_LIMITS } from '#engine/pictures/vocabulary';
import { liveQuery } from '@/app/live-query';
import { routeId } from '@/app/screen-store';
import { send } from '@/app/send';
import { explain, t } from '@/app/words';
import AppButton from '@/ui/AppButton.vue';
import AppPage from '@/ui/AppPage.vue';
import CheckField from '@/ui/CheckField.vue';
import EmptyState from '@/ui/EmptyState.vue';
import FormField from '@/ui/FormField.vue';
import { choosePictures, useAlbum } from './album';
import PictureDrop from './PictureDrop.vue';
import PictureViewer from './PictureViewer.vue';
import { storedShelf } from './shelves';

const tournamentId = routeId('tournamentId');
const { data: overview, refusal } = liveQuery('tournaments.overview', () => ({ tournamentId }));
const album = useAlbum(storedShelf({ tournamentId }));

/** With its picture, since a click on another one is what ends the typing. */
const draft = ref({ pictureId: 0, caption: '' });
watch([() => album.shown?.id, () => album.shown?.caption], ([pictureId = 0, caption = '']) => {
  draft.value = { pictureId, caption };
});

function change(input: PictureChange): unknown {
  return send('pictures.change', input);
}
</script>

<template>
  <EmptyState v-if="refusal" :title="explain(refusal)">
    <AppButton to="/">{{ t('app.places.home') }}</AppButton>
  </EmptyState>
  <AppPage
    v-else-if="overview && album.pictures"
    class="screen"
    :title="t('pictures.title')"
    :subtitle="overview.name"
    :back="`/tournament/${tournamentId}`"
  >
    <template v-if="album.shown" #actions>
      <AppButton variant="primary" :icon="ImagePlus" @click="choosePictures(album)">
        {{ t('pictures.add') }}
      </AppButton>
    </template>

    <div v-if="album.shown" class="columns">
      <PictureViewer :album :picture="album.shown">
        <AppButton
          v-if="album.shown.matchId"
          :icon="ScrollText"
          :to="`/sheet/${album.shown.matchId}`"
        >
          {{ t('pictures.toSheet') }}
        </AppButton>
        <AppButton :icon="Trash2" @click="album.remove">{{ t('pictures.remove') }}</AppButton>
      </PictureViewer>

      <div class="side paper stack tight">
        <FormField v-slot="{ control }" :label="t('pictures.caption')">
          <input
            v-model="draft.caption"
            v-bind="control"
            class="input"
            :maxlength="PICTURE_LIMITS.caption"
            @change="change(draft)"
          />
        </FormField>
        <CheckField
          :model-value="album.shown.inYearbook"
          :label="t('pictures.inYearbook')"
          @update:model-value="change({ pictureId: album.shown.id, inYearbook: $event })"
        />
        <ul class="thumbnails">
          <li v-for="(picture, index) in album.pictures" :key="picture.id">
            <button
              type="button"
              :aria-current="index === album.position"
              @click="album.show(index)"
            >
              <img
                :src="picture.address"
                :alt="picture.caption || `${t('pictures.picture')} ${index + 1}`"
                :style="{ rotate: `${picture.turns * 90}deg` }"
                loading="lazy"
                decoding="async"
                draggable="false"
              />
            </button>
          </li>
        </ul>
      </div>
    </div>
    <EmptyState v-else :title="t('pictures.empty.title')" :text="t('pictures.empty.text')">
      <AppButton variant="primary" :icon="ImagePlus" @click="choosePictures(album)">
        {{ t('pictures.add') }}
      </AppButton>
    </EmptyState>
    <PictureDrop :album :invitation="t('pictures.drop.tournament')" />
  </AppPage>
</template>

<style scoped>
.screen.screen {
  height: 100%;
  padding-bottom: var(--space-4);
}

.columns {
  display: grid;
  flex: 1;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr) 26rem;
  gap: var(--space-4);
  min-height: 0;
}

.side {
  padding: var(--space-4);
}

.thumbnails {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(6.5rem, 1fr));
  gap: var(--space-2);
  padding: var(--space-1);
  overflow: auto;
}

.thumbnails button {
  display: block;
  width: 100%;
  padding: 0;
  border: 4px solid transparent;
  border-radius: var(--radius);
  background: none;
}

.thumbnails [aria-current='true'] {
  border-color: var(--cups);
}

img {
  display: block;
  width: 100%;
  border-radius: 4px;
  aspect-ratio: 1;
  object-fit: cover;
}

@media (width < 64rem), (height < 32rem) {
  .screen.screen {
    height: auto;
  }

  .columns {
    grid-template: 24rem auto / minmax(0, 1fr);
  }
}
</style>
