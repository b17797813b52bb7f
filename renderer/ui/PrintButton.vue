<!-- Leads to the preview. It also answers Ctrl+P for the screen that it is on. -->
<script setup lang="ts">
import { Printer } from '@lucide/vue';
import { useRouter, type RouteLocationRaw } from 'vue-router';
import { t } from '@/app/words';
import AppButton from './AppButton.vue';
import { onPrintKey } from './window-events';

const { to } = defineProps<{ to: RouteLocationRaw }>();
const router = useRouter();

onPrintKey(() => router.push(to));
</script>

<template>
  <AppButton :icon="Printer" :to>
    <slot>{{ t('paper.print') }}</slot>
  </AppButton>
</template>
