<!--
  The paper that a past night is typed from, beside the screen in the slot. Where the night is new,
  the slot calls `keepWith` once it is stored.
-->
<script setup lang="ts">
import { t } from '@/app/words';
import { useAlbum } from './album';
import BesidePictures from './BesidePictures.vue';
import { looseShelf, storedShelf } from './shelves';

const { tournamentId } = defineProps<{ tournamentId?: number }>();
const loose = looseShelf();
const album = useAlbum(tournamentId ? storedShelf({ tournamentId }) : loose);
</script>

<template>
  <BesidePictures
    v-slot="{ button }"
    :album
    :own-count="album.pictures?.length ?? 0"
    :invitation="t('pictures.drop.tournament')"
  >
    <slot :button :keep-with="loose.keepWith" />
  </BesidePictures>
</template>
