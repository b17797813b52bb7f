<script setup lang="ts">
import type { Question } from '@/app/questions';
import { t } from '@/app/words';
import AppButton from '@/ui/AppButton.vue';
import AppDialog from '@/ui/AppDialog.vue';

defineProps<{ question: Question }>();
const emit = defineEmits<{ answer: [yes: boolean] }>();
</script>

<template>
  <AppDialog :title="question.title" @close="emit('answer', false)">
    <p>{{ question.text }}</p>
    <ul v-if="question.items?.length" class="consequences">
      <li v-for="(item, index) in question.items" :key="index">{{ item }}</li>
    </ul>
    <!-- No comes first, so that a second press of Enter throws nothing away. -->
    <template #buttons>
      <AppButton @click="emit('answer', false)">{{ t('app.cancel') }}</AppButton>
      <AppButton variant="primary" @click="emit('answer', true)">{{ question.yes }}</AppButton>
    </template>
  </AppDialog>
</template>

<style scoped>
.consequences {
  padding-left: var(--space-5);
  list-style: disc;
}
</style>
