<!-- A sheet's photograph, beside the screen in the slot. -->
<script setup lang="ts">
import { Paperclip } from '@lucide/vue';
import { send } from '@/app/send';
import { t } from '@/app/words';
import AppButton from '@/ui/AppButton.vue';
import { useAlbum } from './album';
import BesidePictures from './BesidePictures.vue';
import { storedShelf } from './shelves';

const { matchId } = defineProps<{ matchId: number }>();
const album = useAlbum(storedShelf({ matchId }));
</script>

<template>
  <BesidePictures
    :album
    :own-count="album.pictures?.filter((each) => each.matchId).length ?? 0"
    :invitation="t('pictures.drop.sheet')"
  >
    <template #default="{ button }"><slot :button /></template>
    <template #below="{ picture }">
      <AppButton
        v-if="picture.matchId === null"
        :icon="Paperclip"
        @click="send('pictures.giveToSheet', { pictureId: picture.id, matchId })"
      >
        {{ t('pictures.giveToSheet') }}
      </AppButton>
    </template>
  </BesidePictures>
</template>
