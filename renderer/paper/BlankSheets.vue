<script setup lang="ts">
import { computed, ref } from 'vue';
import { t } from '@/app/words';
import BlankSheet from './BlankSheet.vue';
import PaperChoice from './PaperChoice.vue';
import PaperHeading from './PaperHeading.vue';
import PrintPreview from './PrintPreview.vue';
import { SHEET_LAYOUTS, type SheetLayout } from './sheet-layouts';

const layout = ref<SheetLayout>('tresette');
const options = computed(() =>
  SHEET_LAYOUTS.map((value) => ({ value, label: t(`paper.layouts.${value}`) })),
);
const title = computed(() => t(`paper.layouts.${layout.value}`));
</script>

<template>
  <PrintPreview :title="`${title} – ${t('paper.sheet')}`">
    <template #choices>
      <PaperChoice v-model="layout" :label="t('paper.what')" :options />
    </template>
    <PaperHeading :title :subject="t('paper.sheet')" />
    <BlankSheet :layout />
  </PrintPreview>
</template>
