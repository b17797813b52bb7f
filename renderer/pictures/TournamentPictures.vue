<!-- Leads to a tournament's pictures, and takes those that are dropped on its screen. -->
<script setup lang="ts">
import { t } from '@/app/words';
import { useAlbum } from './album';
import PictureDrop from './PictureDrop.vue';
import PicturesButton from './PicturesButton.vue';
import { storedShelf } from './shelves';

const { tournamentId } = defineProps<{ tournamentId: number }>();
const album = useAlbum(storedShelf({ tournamentId }));
</script>

<template>
  <PicturesButton :count="album.pictures?.length ?? 0" :to="`/pictures/${tournamentId}`" />
  <PictureDrop :album :invitation="t('pictures.drop.tournament')" />
</template>
