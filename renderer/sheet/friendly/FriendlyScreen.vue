<script setup lang="ts">
import { t } from '@/app/words';
import AppPage from '@/ui/AppPage.vue';
import PrintButton from '@/ui/PrintButton.vue';
import { useUsualRules } from '@/rules/choices';
import FriendlyForm from './FriendlyForm.vue';
import RecentFriendlies from './RecentFriendlies.vue';

const usual = useUsualRules();
</script>

<template>
  <AppPage :title="t('sheet.friendly.new')" :subtitle="t('sheet.friendly.intro')" back="/">
    <template #actions>
      <PrintButton to="/paper/blank">{{ t('paper.blankSheets') }}</PrintButton>
    </template>
    <div v-if="usual" class="columns">
      <FriendlyForm class="form" :usual />
      <RecentFriendlies class="recent" />
    </div>
  </AppPage>
</template>

<style scoped>
.columns {
  display: flex;
  flex-wrap: wrap;
  align-items: flex-start;
  justify-content: center;
  gap: var(--space-5);
}

.form {
  flex: 2 1 40rem;
  max-width: 58rem;
}

.recent {
  flex: 1 1 22rem;
  min-width: 0;
}
</style>
