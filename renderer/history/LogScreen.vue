<script setup lang="ts">
import { t } from '@/app/words';
import AppPage from '@/ui/AppPage.vue';
import ChangeLog from './ChangeLog.vue';
</script>

<template>
  <AppPage :title="t('history.title')" narrow>
    <ChangeLog />
  </AppPage>
</template>
