<script setup lang="ts">
import { Pencil } from '@lucide/vue';
import { ref } from 'vue';
import type { MarginsView } from '#engine/tournament/margins';
import type { StandingsRules } from '#engine/tournament/standings-rules';
import { say, t } from '@/app/words';
import AppButton from '@/ui/AppButton.vue';
import NoteBox from '@/ui/NoteBox.vue';
import MarginsDialog from './MarginsDialog.vue';

defineProps<{ rules: StandingsRules; table: MarginsView }>();
defineEmits<{ fit: [] }>();
const isEditing = ref(false);
</script>

<template>
  <section class="stack tight">
    <h3>{{ t('ranking.margins.title') }}</h3>
    <ul>
      <li v-for="(band, index) in table.lines" :key="index">{{ say(band) }}</li>
    </ul>
    <NoteBox v-if="!table.suitsGame" tone="coins">
      {{ t('ranking.margins.unsuited', { target: table.target }) }}
      <template #actions>
        <AppButton @click="$emit('fit')">{{ t('ranking.margins.fit') }}</AppButton>
      </template>
    </NoteBox>
    <div>
      <AppButton :icon="Pencil" @click="isEditing = true">{{
        t('ranking.margins.edit')
      }}</AppButton>
    </div>
    <MarginsDialog v-if="isEditing" :rules :table @close="isEditing = false" />
  </section>
</template>

<style scoped>
h3 {
  font: 600 var(--text-lg) var(--font-heading);
}

ul {
  columns: 11rem;
}
</style>
