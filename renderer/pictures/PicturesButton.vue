<script setup lang="ts">
import { Camera } from '@lucide/vue';
import { t } from '@/app/words';
import AppButton from '@/ui/AppButton.vue';

defineProps<{ count: number }>();
</script>

<template>
  <AppButton v-if="count > 0" :icon="Camera" :label="t('pictures.count', { count })">
    {{ count }}
  </AppButton>
  <AppButton v-else :icon="Camera" :label="t('pictures.title')" />
</template>
