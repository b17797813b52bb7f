<script setup lang="ts">
import { GraduationCap } from '@lucide/vue';
import { ref } from 'vue';
import { t } from '@/app/words';
import AppButton from '@/ui/AppButton.vue';
import type { StoredGame } from '../stored-game';
import ReviewDialog from './ReviewDialog.vue';

defineProps<{ source: StoredGame | null; deal: number }>();
const isOpen = ref(false);
</script>

<template>
  <AppButton :icon="GraduationCap" @click="isOpen = true">{{ t('advice.review.open') }}</AppButton>
  <ReviewDialog v-if="isOpen" :source :deal @close="isOpen = false" />
</template>
